import type { Command } from '../../../renderer/flow/controls.ts';
import type { EsdemereAction } from '../actions.ts';
import { FESTIVALS } from '../content/festivals.ts';
import type { Step } from '../state.ts';
import type { ConsoleSheet, ConsoleView } from '../views/console.ts';
import { changeSheet, correct, reword } from './flows/changes.ts';
import { chooseArena, concede, offerStakes, overrule } from './flows/conflict.ts';
import { attempt, endEpisode, setClock, startScene, succeed } from './flows/episode.ts';
import { spendExperience, takeDamage } from './flows/experience.ts';
import { addCharacter, addFact, addGoal, setHouseRules } from './flows/making.ts';
import { whose, whyNobody, type Move, type WhyNot } from './flows/parts.ts';
import { addOpponent, changeOpponent, changeRoster, prepare, prepareAnother } from './flows/roster.ts';

type Order = Command<EsdemereAction>;

/** The commands that have a button at each step. The rest are in the palette and behind their keys. */
const BUTTONS: Record<Step, string[]> = {
  making: ['addCharacter', 'addFact', 'addGoal', 'houseRules', 'correct'],
  preparing: ['spendExperience', 'takeDamage', 'addGoal', 'addCharacter', 'correct'],
  playing: ['startScene', 'openConflict', 'spendExperience', 'takeDamage', 'toggleClock', 'correct', 'endEpisode'],
  stakes: ['offerStakes', 'callOff'],
  facts: ['changeArena', 'callOff'],
  wager: ['overrule', 'concede', 'callOff', 'correct'],
  roll: ['overrule', 'correct'],
  choice: ['correct'],
  reserves: ['concede', 'overrule', 'correct'],
  experience: ['correct'],
  reckoning: ['spendExperience', 'takeDamage', 'correct'],
};

function forCharacters(view: ConsoleView): Order[] {
  const each = (
    title: string,
    then: (sheet: ConsoleSheet) => Move,
    why?: WhyNot,
    all?: string,
  ): Pick<Order, 'why' | 'run'> => ({
    why: whyNobody(view, why, all),
    *run() {
      return yield* then(yield* whose(view, title, why));
    },
  });
  const nobodyHolds = (sort: string): string => view.why.spendExperience ?? `Nobody holds ${sort} experience.`;
  return [
    {
      id: 'openConflict',
      label: 'Conflict',
      ...each(
        'Who starts the conflict?',
        (sheet) => attempt(view, sheet),
        ({ why }) => view.why.openConflict ?? why.conflict,
      ),
    },
    { id: 'succeed', label: 'Uncontested action', ...each('Who succeeds?', succeed, () => view.why.succeed) },
    {
      id: 'spendExperience',
      label: 'Buy facts',
      ...each('Who spends experience?', spendExperience, ({ why }) => why.spendExperience, nobodyHolds('positive')),
    },
    {
      id: 'takeDamage',
      label: 'Take damage',
      ...each('Who takes damage?', takeDamage, ({ why }) => why.takeDamage, nobodyHolds('negative')),
    },
    { id: 'addCharacter', label: 'Add a character', why: view.why.addCharacter, run: addCharacter },
    {
      id: 'addFact',
      label: 'Starting fact',
      ...each('Whose fact?', addFact, ({ why }) => why.addFact, 'Nobody has starting points left.'),
    },
    { id: 'addGoal', label: 'Set a goal', ...each('Whose goal?', addGoal) },
  ];
}

function forConflict(view: ConsoleView): Order[] {
  const { why, conflict } = view;
  return [
    { id: 'offerStakes', label: 'Offer other stakes', why: why.offerStakes, run: () => offerStakes(conflict!) },
    { id: 'changeArena', label: 'Change the arena', why: why.chooseArena, run: () => chooseArena(view, conflict!) },
    { id: 'overrule', label: 'Overrule difficulty', why: why.overrule, run: () => overrule(conflict!) },
    { id: 'concede', label: 'Concede', why: why.concede, run: () => concede(conflict!) },
    { id: 'callOff', label: 'Call it off', why: why.callOff, run: { type: 'callOff' } },
  ];
}

function forModerator(view: ConsoleView): Order[] {
  const { why } = view;
  const running = view.clock?.since !== null;
  return [
    { id: 'prepare', label: 'Private notes', run: () => prepare(view, view.episode) },
    { id: 'prepareAnother', label: 'Private notes for another episode', run: () => prepareAnother(view) },
    { id: 'addOpponent', label: 'Add an opponent', run: addOpponent },
    { id: 'roster', label: 'Change an opponent', why: why.roster, run: () => changeRoster(view) },
    { id: 'houseRules', label: 'House rules', run: () => setHouseRules(view) },
    {
      id: 'toggleClock',
      label: `${running ? 'Stop' : 'Start'} the clock`,
      why: why.setClock,
      run: { type: 'setClock', running: !running },
    },
    { id: 'setClock', label: 'Set the clock', why: why.setClock, run: setClock },
    { id: 'correct', label: 'Correct', run: () => correct(view) },
    { id: 'reword', label: 'Change words', run: () => reword(view) },
    { id: 'endEpisode', label: 'End the episode', why: why.endEpisode, run: () => endEpisode(view) },
  ];
}

function behindBoard(view: ConsoleView): Order[] {
  return [
    ...view.characters.map((sheet) => ({
      id: `sheet:${sheet.id}`,
      label: `Change ${sheet.name}`,
      run: () => changeSheet(view, sheet),
    })),
    ...view.opponents.map((opponent) => ({
      id: `opponent:${opponent.id}`,
      label: `Change ${opponent.name}`,
      secret: true,
      run: () => changeOpponent(opponent),
    })),
    ...FESTIVALS.map(({ name }, index) => ({
      id: `notes:${index + 1}`,
      label: `Notes for ${name}`,
      run: () => prepare(view, index + 1),
    })),
  ];
}

export function commandsOf(view: ConsoleView): Order[] {
  const scene: Order = { id: 'startScene', label: 'New scene', why: view.why.startScene, run: startScene };
  const listed = [scene, ...forCharacters(view), ...forConflict(view), ...forModerator(view)];
  return [
    ...listed.map((order): Order =>
      BUTTONS[view.step].includes(order.id) && !order.why ? order : { ...order, place: 'palette' },
    ),
    ...behindBoard(view).map((order): Order => ({ ...order, place: 'board' })),
  ];
}
