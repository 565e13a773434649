import { assign, setup } from 'xstate';
import { changed, leafOf, stay, to } from '../../engine/chart.ts';
import type { Stamped, State } from '../../engine/game.ts';
import type { GeasaAction } from './actions.ts';
import { PHASES, type CONFLICT_STEPS, type Phase } from './content/terms.ts';
import { afterLayingOut, mustRoll } from './rules/dice.ts';
import { changes } from './rules/index.ts';
import { biddingIsOver } from './rules/tally.ts';
import { UNTOLD, type Tale } from './state.ts';

type Type = GeasaAction['type'];

/** These actions change the tale without moving it to another step. */
function allow(...types: Type[]): Partial<Record<Type, typeof stay>> {
  return Object.fromEntries(types.map((type) => [type, stay]));
}

const movingOn = { openConflict: to('#element'), endScene: to('#between') };
const callOff = to('#roleplay');

export const machine = setup({
  types: { context: {} as Tale, events: {} as Stamped<GeasaAction> },
  actions: {
    change: assign(({ context, event }) => changed(changes, afterLayingOut(context, event.type), event)),
    closeConflict: assign({ conflict: null }),
  },
  guards: {
    isPhase: ({ event }, phase: Phase) => event.type === 'goToPhase' && event.phase === phase,
    rollsAreIn: ({ context }) => !context.players.some(mustRoll),
    biddingIsOver: ({ context }) => biddingIsOver(context.conflict!),
  },
}).createMachine({
  id: 'geasa',
  context: UNTOLD,
  initial: 'setup',
  on: {
    ...allow('addPlayer', 'renamePlayer', 'setAttendance', 'setHouseRules'),
    ...allow('describePerson', 'describeFae', 'setElements', 'correctElements'),
    ...allow('addGoal', 'rewordGoal', 'removeGoal', 'addSupport', 'rewordSupport', 'correctSupport'),
    ...allow('addLink', 'removeLink', 'strikeDeal', 'rewordDeal'),
  },
  states: {
    setup: {
      initial: 'seats',
      states: Object.fromEntries(PHASES.map((phase) => [phase, {}])),
      on: {
        ...allow('chooseFirst', 'reorderSeats', 'skipAnswer', 'removePlayer', 'removeSupport', 'removeDeal'),
        goToPhase: PHASES.map((phase) => ({ guard: { type: 'isPhase', params: phase }, ...to(`.${phase}`) })),
        beginPlay: to('play'),
      },
    },

    play: {
      initial: 'opening',
      on: {
        ...allow('roll', 'correctDice', 'openEvening', 'playOn', 'tell', 'rewordNpp'),
        ...allow('spendPower', 'giveBack', 'demand', 'setDistracted', 'rewordGeis', 'breakGeis', 'liftGeis'),
      },
      states: {
        opening: {
          always: { guard: 'rollsAreIn', target: 'between' },
          on: { ...allow('chooseFirst', 'reorderSeats'), startScene: to('scene') },
        },
        between: {
          id: 'between',
          on: { ...allow('reorderSeats'), startScene: to('scene'), endTale: to('epilogue') },
        },
        scene: {
          initial: 'roleplay',
          on: { ...allow('addNpp', 'enterNpp', 'rewordScene'), recordConflict: to('.roleplay') },
          states: {
            roleplay: { id: 'roleplay', on: movingOn },
            conflict: {
              initial: 'element',
              states: {
                element: { id: 'element', on: { chooseElement: to('bidding'), callOff } },
                bidding: {
                  always: { guard: 'biddingIsOver', target: 'outcome' },
                  on: { ...allow('bid', 'useSupport', 'refuseSupport', 'passTurn', 'giveTurn'), callOff },
                },
                outcome: { on: { narrate: to('reroll'), callOff } },
                reroll: {
                  always: { guard: 'rollsAreIn', target: '#roleplay', actions: 'closeConflict' },
                  on: movingOn,
                },
              },
            },
          },
        },
        epilogue: { on: { ...allow('settleGoal', 'settleWant', 'closeStory'), resumeTale: to('between') } },
      },
    },
  },
});

export type Step = 'setup' | 'opening' | 'between' | 'scene' | keyof typeof CONFLICT_STEPS | 'epilogue';

export function stepOf({ value, context }: State<Tale>): Step {
  if (!context.begun) return 'setup';
  const leaf = leafOf(value);
  return leaf === 'roleplay' ? 'scene' : (leaf as Step);
}
