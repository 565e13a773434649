import { accepts, checked } from '../../../engine/chart.ts';
import type { ActionType, EsdemereAction } from '../actions.ts';
import { machine } from '../machine.ts';
import type { City, Step } from '../state.ts';
import { characterChecks } from './characters.ts';
import { correctionChecks } from './corrections.ts';
import { experienceChecks } from './experience.ts';
import { stepOf, type Refusals } from './find.ts';
import { openingChecks } from './opening.ts';
import { rosterChecks } from './roster.ts';
import { turnChecks } from './turns.ts';
import { yearChecks } from './year.ts';

const checks: Refusals = {
  ...characterChecks,
  ...rosterChecks,
  ...yearChecks,
  ...openingChecks,
  ...turnChecks,
  ...experienceChecks,
  ...correctionChecks,
};

const BETWEEN_CONFLICTS = 'That is done during an episode, between conflicts.';
const SPENDING = 'Experience is spent outside a conflict, or as one ends.';

/** When each action that the chart limits has its place. */
const PLACE: Partial<Record<ActionType, string>> = {
  beginEpisode: 'An episode begins when the last has ended, and a year has ten.',
  setClock: 'The clock runs only during an episode.',
  startScene: BETWEEN_CONFLICTS,
  succeed: BETWEEN_CONFLICTS,
  openConflict: BETWEEN_CONFLICTS,
  endEpisode: BETWEEN_CONFLICTS,
  markGoal: 'Goals are judged after the tenth episode.',
  beginYear: 'A new year begins after the tenth episode.',
  offerStakes: 'Other stakes are offered before the arena is settled.',
  chooseArena: 'The arena is settled as a conflict opens.',
  callFacts: 'Facts are called once, after the arena is settled.',
  overrule: 'A difficulty is overruled in a conflict, before a roll.',
  wager: 'A wager opens a turn of a conflict.',
  roll: 'The die is rolled after a wager.',
  choose: 'An option is chosen after a roll of B, C or D.',
  callReserves: 'Reserves are for a player who is down to zero points.',
  concede: 'A player concedes before a wager, or at zero points.',
  callOff: 'A conflict is called off before a wager, or at zero points.',
  closeConflict: 'A conflict is closed once it has ended.',
  spendExperience: SPENDING,
  takeDamage: SPENDING,
  correctPoints: 'Conflict points are corrected between turns.',
  correctWager: 'A wager is corrected before its roll. Later, undo it.',
  correctRoll: 'A die is corrected before its option is chosen. Later, undo it.',
};

const NEXT: Record<Step, string> = {
  making: 'Next, make characters and begin the first episode.',
  preparing: 'Next, begin the episode.',
  playing: 'Next, start a scene or a conflict, or end the episode.',
  stakes: 'Next, agree the stakes and settle the arena.',
  facts: 'Next, call the facts that apply.',
  wager: 'Next comes a wager.',
  roll: 'Next, roll the die.',
  choice: 'Next, choose one of the two options.',
  reserves: 'Next, call up reserves or concede.',
  experience: 'Next, spend experience or close the conflict.',
  reckoning: 'Next, judge the goals and begin a new year.',
};

export function whyNotNow(state: City, type: ActionType): string | null {
  return accepts(machine, state.value, type) ? null : `${PLACE[type]} ${NEXT[stepOf(state)]}`;
}

export function whyNot(state: City, action: EsdemereAction): string | null {
  return whyNotNow(state, action.type) ?? checked(checks, state.context, action);
}
