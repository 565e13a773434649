import type { State } from '../../../engine/game.ts';
import { byId } from '../../../engine/things.ts';
import type { GeasaAction } from '../actions.ts';
import { stepOf, type Step } from '../machine.ts';
import type { Tale } from '../state.ts';
import { conflictView } from './conflict.ts';
import { playerView, type PlayerView } from './player.ts';

export interface SeatView {
  step: Step;
  /** Null once the seat has been taken away. */
  player: PlayerView | null;
  /** The target, while there is one. */
  target: number | null;
  succeeding: number[] | null;
  myTurn: boolean;
}

export function seatView(state: State<Tale>, seat: string): SeatView {
  const tale = state.context;
  const player = byId(tale.players, seat);
  const step = stepOf(state);
  const bidding = step === 'bidding' ? conflictView(tale, tale.conflict!, step) : undefined;
  return {
    step,
    player: player ? playerView(tale, player) : null,
    target: bidding?.target ?? null,
    succeeding: bidding?.succeeding ?? null,
    myTurn: bidding?.turn === seat,
  };
}

const OWN_ANSWERS = new Set<GeasaAction['type']>([
  'describePerson',
  'describeFae',
  'setElements',
  'addGoal',
  'rewordGoal',
  'removeGoal',
  'addSupport',
  'rewordSupport',
  'removeSupport',
  'closeStory',
]);

/** A phone writes its own player's answers. Dice, deals and rulings stay with the console. */
export function seatMay(_: State<Tale>, seat: string, action: GeasaAction): boolean {
  return OWN_ANSWERS.has(action.type) && 'player' in action && action.player === seat;
}
