import type { StoryLine } from '../../../engine/story.ts';
import { capitalised, sentence } from '../../../engine/words.ts';
import type { Move, MoveOf } from '../actions.ts';
import type { Tale } from '../state.ts';

export type Tellers = { [T in Move['type']]?: (move: MoveOf<T>, before: Tale, after: Tale) => StoryLine[] };

/** Joins the sentences that are there, each with its capital and its full stop. */
export function prose(...sentences: (string | false | null | undefined)[]): string {
  return sentences.flatMap((each) => (each ? sentence(capitalised(each)) : [])).join(' ');
}

export function told(kind: string, people: string[], ...sentences: Parameters<typeof prose>): StoryLine {
  return { kind, people, text: prose(...sentences) };
}

export function noted(...line: Parameters<typeof told>): StoryLine {
  return { ...told(...line), detail: true };
}

export function corrected(people: string[], what: string): StoryLine {
  return noted('correction', people, `Correction: ${what}`);
}
