import { choose, type Flow } from '../../../../renderer/flow/ask.ts';
import type { Command } from '../../../../renderer/flow/controls.ts';
import type { Move } from '../../actions.ts';
import { WORLD_NAMES } from '../../content/blessings.ts';
import type { ConsoleView } from '../../views/console.ts';
import { correctChallenge, describeChallenge } from './challenges.ts';
import { correctFairy, describeFairy } from './fairies.ts';
import { correctDice } from './rolls.ts';
import { describeScene, setMoral } from './scenes.ts';
import { correctSpell, describeSpell } from './spells.ts';

/** Something done to one thing on the table. It has a button there, and a place in its verb's list. */
export interface Mend extends Command<Move> {
  run: (() => Flow<Move>) | Move;
}

type Thing = { id: string; title: string; hidden?: boolean };

function each<T extends Thing>(verb: string, things: T[], run: (thing: T) => Mend['run'], why?: string | null): Mend[] {
  return things.map((thing) => {
    return {
      id: `${verb}:${thing.id}`,
      label: thing.title,
      place: 'board',
      secret: thing.hidden,
      why,
      run: run(thing),
    };
  });
}

export function rewordings(view: ConsoleView): Mend[] {
  return [
    { id: 'setMoral', label: 'The moral', place: 'board', run: () => setMoral(view) },
    {
      id: 'describeScene',
      label: 'The setting',
      place: 'board',
      why: view.why.describeScene,
      run: () => describeScene(view),
    },
    ...each('reword', view.fairies, (fairy) => () => describeFairy(fairy)),
    ...each('reword', view.challenges, (challenge) => () => describeChallenge(challenge)),
    ...each('reword', view.spells, (spell) => () => describeSpell(spell)),
  ];
}

export function corrections(view: ConsoleView): Mend[] {
  const { why, roll } = view;
  const world = view.scene?.world === 'fairy' ? 'mortal' : 'fairy';
  const counted = view.spells.filter(({ hours, scenes }) => hours !== null || scenes !== null);
  return [
    {
      id: 'correctDice',
      label: 'The dice just rolled',
      place: 'board',
      why: why.correctDice,
      run: () => correctDice(roll!),
    },
    {
      id: 'correctWorld',
      label: `This scene should be in ${WORLD_NAMES[world]}`,
      place: 'board',
      why: why.correctWorld,
      run: { type: 'correctWorld', world },
    },
    ...each('correct', view.fairies, (fairy) => () => correctFairy(view, fairy)),
    ...each('correct', view.challenges, (challenge) => () => correctChallenge(challenge), why.correctChallenge),
    ...each('correct', counted, (spell) => () => correctSpell(spell)),
  ];
}

export function dismissals({ spells, challenges, why }: ConsoleView): Mend[] {
  return [
    ...each('dismiss', spells, ({ id }) => ({ type: 'dismiss', spell: id }), why.dismiss),
    ...each('dismiss', challenges, ({ id }) => ({ type: 'removeChallenge', challenge: id }), why.removeChallenge),
  ];
}

export function* oneOf(title: string, mends: Mend[]): Flow<Move> {
  const options = mends.filter(({ why }) => !why).map(({ id, label, secret }) => ({ value: id, label, secret }));
  const chosen = yield* choose({ title, options });
  const { run } = mends.find(({ id }) => id === chosen)!;
  return typeof run === 'function' ? yield* run() : run;
}
