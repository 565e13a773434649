import { assign, setup } from 'xstate';
import { changed, stay, to } from '../../engine/chart.ts';
import { hoursIn } from '../../engine/clock.ts';
import type { Stamped } from '../../engine/game.ts';
import type { ActionType, NamesAction } from './actions.ts';
import { changes } from './rules/changes.ts';
import { owesMishap } from './rules/curses.ts';
import { owesDuration } from './rules/rage.ts';
import { withSceneFor } from './rules/scenes.ts';
import type { Tale } from './state.ts';

export type Step =
  'gathering' | 'between' | 'scene' | 'calling' | 'cursing' | 'mishap' | 'provocation' | 'crisis' | 'duration';

export const EDITS: ActionType[] = ['describe', 'rewordPassion', 'rewordCurse', 'rewordScene', 'setMishap'];

/** Outside a scene, the move opens one for itself. */
function inScene(step: string): { target: string; actions: ['findScene', 'change'] } {
  return { target: `#playing.${step}`, actions: ['findScene', 'change'] };
}

/** What can be done whenever no dice are owed. */
const atEase = {
  openScene: to('#playing.scene'),
  callName: inScene('calling'),
  layCurse: inScene('cursing'),
  provoke: inScene('provocation'),
  losePassion: inScene('crisis'),
  learnName: inScene('scene'),
  liftCurse: inScene('scene'),
  cure: inScene('scene'),
  attack: inScene('scene'),
  narrate: inScene('scene'),
  passTime: stay,
  setAnger: stay,
  depart: stay,
  correctLedger: stay,
  correctBeing: stay,
  correctCurse: stay,
  strikeCurse: stay,
  strikePassion: stay,
  correctAffliction: stay,
  turnBackClock: stay,
};

const withdraw = to('scene');

export const machine = setup({
  types: { context: {} as Tale, events: {} as Stamped<NamesAction> },
  actions: {
    change: assign(({ context, event }) => changed<Tale, NamesAction>(changes, context, event)),
    findScene: assign(({ context, event }) => withSceneFor(context, event)),
    leaveScene: assign({ scene: null }),
  },
  guards: {
    aDayOrMore: ({ event }) => event.type === 'passTime' && event.hours >= hoursIn(1, 'day'),
    hasMishap: ({ context }) => owesMishap(context.moment),
    lengthIsRolled: ({ context }) => owesDuration(context.moment),
    noMishap: ({ context }) => context.moment?.kind === 'cursing' && context.moment.dice.length > 0,
    isSettled: ({ context }) => context.moment?.kind === 'crisis' && context.moment.dice.length > 0,
  },
}).createMachine({
  id: 'true-names',
  context: { now: 0, roster: [], ledger: [], curses: [], mishaps: [], scenes: 0, scene: null, moment: null },
  initial: 'gathering',
  on: {
    addCharacter: stay,
    addBeing: stay,
    addPassion: stay,
    describe: stay,
    rewordPassion: stay,
    rewordCurse: stay,
    setMishap: stay,
  },
  states: {
    gathering: { on: { ...atEase, learnName: stay, passTime: inScene('scene') } },
    between: { id: 'between', on: atEase },
    playing: {
      id: 'playing',
      initial: 'scene',
      on: { rewordScene: stay, resumeScene: stay },
      states: {
        scene: {
          on: {
            ...atEase,
            endScene: { target: '#between', actions: ['change', 'leaveScene'] },
            passTime: [{ guard: 'aDayOrMore', target: '#between', actions: ['change', 'leaveScene'] }, stay],
          },
        },
        calling: { on: { roll: to('scene'), withdraw } },
        cursing: {
          on: { roll: stay, withdraw },
          always: [
            { guard: 'hasMishap', target: 'mishap' },
            { guard: 'noMishap', target: 'scene' },
          ],
        },
        mishap: { on: { roll: to('scene') } },
        provocation: { on: { roll: to('scene'), withdraw } },
        crisis: {
          on: { roll: stay, withdraw },
          always: [
            { guard: 'lengthIsRolled', target: 'duration' },
            { guard: 'isSettled', target: 'scene' },
          ],
        },
        duration: { on: { roll: to('scene') } },
      },
    },
  },
});
