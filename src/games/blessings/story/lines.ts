import type { StoryLine } from '../../../engine/story.ts';
import { noted } from '../../../engine/telling.ts';
import type { Move, MoveOf } from '../actions.ts';
import type { Tale } from '../state.ts';

export type Tellers = { [T in Move['type']]?: (move: MoveOf<T>, before: Tale, after: Tale) => StoryLine[] };

export function corrected(people: string[], what: string): StoryLine {
  return noted('correction', people, `Correction: ${what}`);
}
