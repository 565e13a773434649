import type { Action } from '../../../engine/game.ts';
import type { Result } from '../../../engine/result.ts';

/** What one of the console's own commands ends in, in place of a game's action. Keys wait while its promise does. */
export interface Errand extends Action {
  type: 'errand';
  run(): Promise<Result> | void;
}

export function errand(run: Errand['run']): Errand {
  return { type: 'errand', run };
}
