import { assign, setup } from 'xstate';
import { changed, stay, to } from '../../engine/chart.ts';
import type { Stamped } from '../../engine/game.ts';
import type { EsdemereAction } from './actions.ts';
import { characterChanges } from './rules/characters.ts';
import { correctionChanges } from './rules/corrections.ts';
import { experienceChanges } from './rules/experience.ts';
import type { Effects } from './rules/find.ts';
import { openingChanges } from './rules/opening.ts';
import { rosterChanges } from './rules/roster.ts';
import { facing, turnChanges } from './rules/turns.ts';
import { isLastEpisode, yearChanges } from './rules/year.ts';
import { initialContext, type Context } from './state.ts';

const changes: Effects = {
  ...characterChanges,
  ...rosterChanges,
  ...yearChanges,
  ...openingChanges,
  ...turnChanges,
  ...experienceChanges,
  ...correctionChanges,
};

/** Experience is spent at any time but in the thick of a conflict. */
const spending = { spendExperience: stay, takeDamage: stay };

export const machine = setup({
  types: { context: {} as Context, events: {} as Stamped<EsdemereAction> },
  actions: { change: assign(({ context, event }) => changed(changes, context, event)) },
  guards: {
    lastEpisode: ({ context }) => isLastEpisode(context),
    dropped: ({ context }) => !context.conflict,
    ended: ({ context }) => context.conflict!.ending !== null,
    choosing: ({ context }) => context.conflict!.roll?.choice === null,
    atZero: ({ context }) => facing(context.conflict!)[0].points === 0,
  },
}).createMachine({
  id: 'year',
  context: initialContext,
  initial: 'making',
  on: {
    setHouseRules: stay,
    addCharacter: stay,
    describeCharacter: stay,
    removeCharacter: stay,
    setStats: stay,
    addFact: stay,
    addGoal: stay,
    dropGoal: stay,
    prepare: stay,
    addOpponent: stay,
    improviseOpponent: stay,
    keepOpponent: stay,
    describeOpponent: stay,
    setOpponentStats: stay,
    addOpponentFact: stay,
    removeOpponent: stay,
    reword: stay,
    retell: stay,
    correctFact: stay,
    correctExperience: stay,
  },
  states: {
    making: { on: { ...spending, beginEpisode: to('episode') } },
    preparing: { on: { ...spending, beginEpisode: to('episode') } },
    episode: {
      initial: 'playing',
      on: { setClock: stay },
      states: {
        playing: {
          id: 'playing',
          on: {
            ...spending,
            startScene: stay,
            succeed: stay,
            openConflict: to('conflict'),
            endEpisode: [{ guard: 'lastEpisode', ...to('#year.reckoning') }, to('#year.preparing')],
          },
        },
        conflict: {
          initial: 'stakes',
          states: {
            stakes: { on: { offerStakes: stay, chooseArena: to('facts'), callOff: to('#playing') } },
            facts: { on: { chooseArena: stay, callFacts: to('wager'), callOff: to('#playing') } },
            wager: {
              on: {
                wager: to('roll'),
                overrule: stay,
                correctPoints: stay,
                concede: to('experience'),
                callOff: to('settling'),
              },
            },
            roll: { on: { roll: to('settling'), overrule: stay, correctWager: stay } },
            choice: { on: { choose: to('settling'), correctRoll: to('settling') } },
            // Passed through at once: play never rests here.
            settling: {
              always: [
                { guard: 'dropped', target: '#playing' },
                { guard: 'ended', target: 'experience' },
                { guard: 'choosing', target: 'choice' },
                { guard: 'atZero', target: 'reserves' },
                { target: 'wager' },
              ],
            },
            reserves: {
              on: {
                callReserves: to('experience'),
                overrule: stay,
                correctPoints: to('settling'),
                concede: to('experience'),
                callOff: to('settling'),
              },
            },
            experience: { on: { ...spending, closeConflict: to('#playing') } },
          },
        },
      },
    },
    reckoning: { on: { ...spending, markGoal: stay, beginYear: to('making') } },
  },
});
