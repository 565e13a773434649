import { accepts, checked, leafOf, type Checks } from '../../../engine/chart.ts';
import { spanOf } from '../../../engine/clock.ts';
import { countedDice } from '../../../engine/words.ts';
import type { ActionOf, ActionType, NamesAction } from '../actions.ts';
import { machine, type Step } from '../machine.ts';
import type { NamesState, Tale } from '../state.ts';
import { findCurse } from './curses.ts';
import { bondOf, whyPowerless, whyUncallable } from './names.ts';
import { whyAway, whyNoRoom, whyNotAnger, whyNotAttack } from './rage.ts';
import { diceOwed } from './rolls.ts';
import { beingOf, findBeing, nameOf, whyFull } from './roster.ts';

type Why = string | null;

const OWED: Partial<Record<Step, string>> = {
  calling: 'A name has been called. Roll for it first, or take it back.',
  cursing: 'A curse has been spoken. Roll for it first, or take it back.',
  mishap: 'The curse has a mishap. Roll one die for that first.',
  provocation: 'Someone has been provoked. Roll for that first, or take it back.',
  crisis: 'A crisis has begun. Roll for it first, or take it back.',
  duration: 'Roll one die first, for how long the crisis lasts.',
};

export function stepOf({ value }: NamesState): Step {
  return leafOf(value) as Step;
}

/** Why the order of play has no place for this kind of action now. */
export function whyNotNow(state: NamesState, type: ActionType): Why {
  if (accepts(machine, state.value, type)) return null;
  const owed = OWED[stepOf(state)];
  if (owed) return owed;
  return type === 'roll' || type === 'withdraw'
    ? 'No dice are owed. Call a name, lay a curse or provoke someone first.'
    : 'No scene is open. Open one first.';
}

export function whyNot(state: NamesState, action: NamesAction): Why {
  return whyNotNow(state, action.type) ?? checked(checks, state.context, action);
}

function unknown(tale: Tale, ...ids: (string | undefined)[]): Why {
  const missing = ids.find((id) => id !== undefined && !findBeing(tale, id));
  return missing === undefined ? null : `Nobody on the roster has the id “${missing}”. Add them first.`;
}

function taken(tale: Tale, who: string): Why {
  return findBeing(tale, who) ? `${nameOf(tale, who)} already has the id “${who}”. Choose another.` : null;
}

function notCharacter(tale: Tale, who: string): Why {
  const being = findBeing(tale, who);
  if (!being) return unknown(tale, who);
  return being.kind === 'character'
    ? null
    : `${being.name} is a ${being.kind}. Only a character has Anger or a player.`;
}

function notInPlay(tale: Tale, who: string): Why {
  return notCharacter(tale, who) ?? whyAway(beingOf(tale, who));
}

function notTwo(tale: Tale, one: string, other: string): Why {
  return unknown(tale, one, other) ?? (one === other ? `That needs someone other than ${nameOf(tale, one)}.` : null);
}

function cannotActOn(tale: Tale, one: string, other: string): Why {
  return notTwo(tale, one, other) ?? whyAway(beingOf(tale, one));
}

function holds(tale: Tale, { who, passion }: { who: string; passion: string }): boolean {
  return beingOf(tale, who).passions.some(({ id }) => id === passion);
}

function noPassion(tale: Tale, action: { who: string; passion: string }): Why {
  const { who, passion } = action;
  return (
    notCharacter(tale, who) ??
    (holds(tale, action) ? null : `${nameOf(tale, who)} holds no passion with the id “${passion}”.`)
  );
}

function noCurse(tale: Tale, { curse }: { curse: string }): Why {
  return findCurse(tale, curse) ? null : `No curse has the id “${curse}”. It may have ended already.`;
}

function whyNoCure(tale: Tale, { who, by, means, worked }: ActionOf<'cure'>): Why {
  const { name, affliction } = beingOf(tale, who);
  if (!affliction) return `${name} is neither mad nor depressed, and needs no cure.`;
  if (affliction.kind === 'madness') {
    if (means === 'name') return `To bring ${name} back by their true name, call it and roll.`;
    return worked === false ? `Love and friendship need no roll against madness. They bring ${name} back.` : null;
  }
  if (worked === undefined) return 'A cure for depression needs a roll that the GM judges. Say whether it worked.';
  return means === 'name' ? whyPowerless(tale, by, who) : null;
}

const checks: Checks<Tale, NamesAction> = {
  addCharacter: (tale, { who }) => taken(tale, who) ?? whyFull(tale),
  addBeing: (tale, { who }) => taken(tale, who),
  depart: (tale, { who }) => unknown(tale, who),
  setAnger: (tale, { who, anger }) => notCharacter(tale, who) ?? whyNotAnger(beingOf(tale, who), anger),
  addPassion: (tale, action) =>
    notCharacter(tale, action.who) ??
    whyNoRoom(beingOf(tale, action.who)) ??
    (holds(tale, action) && `A passion already has the id “${action.passion}”. Choose another.`),
  learnName: (tale, { caller, thing }) =>
    cannotActOn(tale, caller, thing) ??
    (bondOf(tale, caller, thing) && `${nameOf(tale, caller)} already knows the true name of ${nameOf(tale, thing)}.`),

  callName: (tale, { caller, thing }) =>
    cannotActOn(tale, caller, thing) ?? whyUncallable(beingOf(tale, thing)) ?? whyPowerless(tale, caller, thing),
  layCurse: (tale, { curse, caster, victim }) =>
    cannotActOn(tale, caster, victim) ??
    (findCurse(tale, curse) && `A curse already has the id “${curse}”. Choose another.`),
  provoke: (tale, { who }) => notInPlay(tale, who),
  losePassion: (tale, action) => notInPlay(tale, action.who) ?? noPassion(tale, action),
  roll({ moment }, { dice }) {
    const owed = diceOwed(moment);
    return dice.length !== owed && `This roll takes ${countedDice(owed)}, not ${dice.length}.`;
  },

  liftCurse: noCurse,
  cure: (tale, action) => cannotActOn(tale, action.by, action.who) ?? whyNoCure(tale, action),
  attack: (tale, { who, stage }) => unknown(tale, who) ?? whyNotAttack(beingOf(tale, who), stage),

  describe: (tale, { who, player }) => (player ? notCharacter(tale, who) : unknown(tale, who)),
  rewordPassion: noPassion,
  rewordCurse: noCurse,

  correctLedger: (tale, { caller, thing }) => notTwo(tale, caller, thing),
  correctBeing: (tale, { who, kind }) =>
    unknown(tale, who) ??
    (kind &&
      beingOf(tale, who).kind === 'character' &&
      `${nameOf(tale, who)} is a player’s character. Add the ${kind} to the roster as someone new.`),
  correctCurse: (tale, action) => noCurse(tale, action) ?? unknown(tale, action.bearer),
  strikeCurse: noCurse,
  strikePassion: noPassion,
  correctAffliction: (tale, { who }) => notCharacter(tale, who),
  turnBackClock: ({ now }, { hours }) =>
    hours > now && `The clock cannot go back past the start of the tale, and ${spanOf(now)} has passed since then.`,
};
