import { assign, setup } from 'xstate';
import { changed, stay, to } from '../../engine/chart.ts';
import type { Stamped } from '../../engine/game.ts';
import type { Move } from './actions.ts';
import { challengeChanges } from './rules/challenges.ts';
import { fairyChanges } from './rules/fairies.ts';
import { meets } from './rules/keep.ts';
import { leavesSpell, rollChanges } from './rules/rolls.ts';
import { sceneChanges } from './rules/scenes.ts';
import { spellChanges } from './rules/spells.ts';
import type { Tale } from './state.ts';

const changes = { ...fairyChanges, ...sceneChanges, ...challengeChanges, ...rollChanges, ...spellChanges };

/** The story moves on, so the last roll leaves the TV. */
const moveOn = { actions: ['change', 'clearRoll'] } as const;
const startScene = to('scene');

/** What waits while dice are on the table. */
const preparing = {
  addFairy: moveOn,
  setBlessings: moveOn,
  removeFairy: moveOn,
  addOpponent: moveOn,
  addTask: moveOn,
  reveal: moveOn,
  removeChallenge: moveOn,
  correctChallenge: moveOn,
};
const telling = { ...preparing, passTime: moveOn, followMoral: moveOn, order: moveOn, dismiss: moveOn };

export const machine = setup({
  types: { context: {} as Tale, events: {} as Stamped<Move> },
  actions: {
    change: assign(({ context, event }) => changed<Tale, Move>(changes, context, event)),
    clearRoll: assign({ roll: null }),
  },
  guards: {
    fallsShort: ({ context: { roll } }) => !meets(roll!.dice, roll!.difficulty),
    leavesSpell: ({ context, event }) => event.type === 'keep' && leavesSpell(context.roll!, event),
  },
}).createMachine({
  id: 'blessings',
  context: {
    moral: '',
    now: 0,
    scenes: 0,
    scene: null,
    closing: '',
    fairies: [],
    challenges: [],
    spells: [],
    roll: null,
  },
  initial: 'setup',
  on: {
    describeFairy: stay,
    setMoral: stay,
    describeChallenge: stay,
    describeSpell: stay,
    correctLuck: stay,
    correctSpell: stay,
  },
  states: {
    setup: { on: { ...preparing, startScene } },
    scene: {
      initial: 'acting',
      on: { describeScene: stay },
      states: {
        acting: {
          on: {
            ...telling,
            giveIn: moveOn,
            indulge: moveOn,
            correctWorld: moveOn,
            roll: to('keeping'),
            cast: to('keeping'),
            endScene: { ...moveOn, target: '#blessings.between' },
          },
        },
        keeping: {
          always: { guard: 'fallsShort', target: 'acting' },
          on: {
            correctDice: stay,
            keep: [{ ...stay, guard: 'leavesSpell', target: 'shaping' }, to('acting')],
          },
        },
        shaping: { on: { shape: to('acting'), release: { ...moveOn, target: 'acting' } } },
      },
    },
    between: { on: { ...telling, startScene, endTale: to('ended') } },
    ended: { on: { ...preparing, startScene } },
  },
});
