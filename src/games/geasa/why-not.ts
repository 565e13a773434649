import { accepts, checked } from '../../engine/chart.ts';
import type { State } from '../../engine/game.ts';
import { byId } from '../../engine/things.ts';
import type { GeasaAction } from './actions.ts';
import { machine, stepOf, type Step } from './machine.ts';
import { checks } from './rules/index.ts';
import type { Tale } from './state.ts';

type Type = GeasaAction['type'];

const NEXT: Record<Step, string> = {
  setup: 'Play has not begun. Finish making characters, then begin.',
  opening: 'No scene has started. Enter the opening rolls, or set the first scene.',
  between: 'No scene is being played. Set the next one first.',
  scene: 'There is no conflict. Open one first.',
  element: 'The conflict needs its Element first, or can be called off.',
  bidding: 'The bidding is still going. It ends when the side that is behind passes.',
  outcome: 'The bidding is over. Narrate the outcome first.',
  reroll: 'This conflict is over. Enter the re-rolls, or carry on with the scene.',
  epilogue: 'The tale has ended. Take it up again to play more scenes.',
};

/** For actions whose place is somewhere other than the next step. */
const PLACES: [Type[], string][] = [
  [['beginPlay', 'goToPhase', 'skipAnswer'], 'Play has already begun. Anything missing can still be filled in.'],
  [['chooseFirst'], 'The First is chosen before the scenes begin. Give the spotlight to someone else instead.'],
  [['removePlayer'], 'A seat stays once play has begun. Mark the player as away instead.'],
  [['removeSupport', 'removeDeal'], 'Supports and deals stay once play has begun. Their words can be changed.'],
  [['settleGoal', 'settleWant', 'closeStory', 'resumeTale'], 'That belongs to the epilogue. End the tale first.'],
];

const BETWEEN_SCENES: Type[] = ['startScene', 'endTale', 'reorderSeats'];

/** Why the chart has no place for this kind of action now. */
export function whyNotNow(state: State<Tale>, type: Type): string | null {
  if (accepts(machine, state.value, type)) return null;
  if (state.context.scene && BETWEEN_SCENES.includes(type)) return 'That is done between scenes. End this one first.';
  const step = stepOf(state);
  if (step === 'bidding' && type === 'chooseElement')
    return 'The target stays fixed for the conflict. Undo to change it.';
  return PLACES.find(([types]) => types.includes(type))?.[1] ?? NEXT[step];
}

const NAMING = new Set(['player', 'fae', 'person', 'controller', 'spotlight', 'narrator', 'winner', 'standIn']);

/** Every player's id in an action, however deep. */
function playersIn(value: object): string[] {
  return Object.entries(value).flatMap(([field, inner]): string[] => {
    if (typeof inner !== 'object' || inner === null) return NAMING.has(field) && inner ? [inner] : [];
    if (field === 'sixesTo' || field === 'order') return inner;
    if (field === 'held' || field === 'dice') return Array.isArray(inner) ? [] : Object.keys(inner);
    return playersIn(inner);
  });
}

export function whyNot(state: State<Tale>, action: GeasaAction): string | null {
  const tale = state.context;
  const stranger = action.type !== 'addPlayer' && playersIn(action).find((id) => !byId(tale.players, id));
  if (stranger) return `No player has the id “${stranger}”.`;
  return whyNotNow(state, action.type) ?? checked(checks, tale, action);
}
