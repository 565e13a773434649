import { assign, setup } from 'xstate';
import { changed } from '../../engine/chart.ts';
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

const apply = { actions: 'apply' } as const;
/** The story moves on, so the last roll leaves the TV. */
const moveOn = { actions: ['apply', 'clearRoll'] } as const;
const startScene = { ...apply, target: 'scene' } as const;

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
    apply: assign(({ context, event }) => changed<Tale, Move>(changes, context, event)),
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
    describeFairy: apply,
    setMoral: apply,
    describeChallenge: apply,
    describeSpell: apply,
    correctLuck: apply,
    correctSpell: apply,
  },
  states: {
    setup: { on: { ...preparing, startScene } },
    scene: {
      initial: 'acting',
      on: { describeScene: apply },
      states: {
        acting: {
          on: {
            ...telling,
            giveIn: moveOn,
            indulge: moveOn,
            correctWorld: moveOn,
            roll: { ...apply, target: 'keeping' },
            cast: { ...apply, target: 'keeping' },
            endScene: { ...moveOn, target: '#blessings.between' },
          },
        },
        keeping: {
          always: { guard: 'fallsShort', target: 'acting' },
          on: {
            correctDice: apply,
            keep: [
              { ...apply, guard: 'leavesSpell', target: 'shaping' },
              { ...apply, target: 'acting' },
            ],
          },
        },
        shaping: { on: { shape: { ...apply, target: 'acting' }, release: { ...moveOn, target: 'acting' } } },
      },
    },
    between: { on: { ...telling, startScene, endTale: { ...apply, target: 'ended' } } },
    ended: { on: { ...preparing, startScene } },
  },
});
