import type { StoryLine } from './story.ts';
import { capitalised, sentence } from './words.ts';

/** A sentence, or nothing where there is nothing to say. */
export type Perhaps = string | false | null | undefined;

/** Joins the sentences that are there, each with its capital and its full stop. */
export function passage(...sentences: Perhaps[]): string {
  return sentences.flatMap((each) => (each ? sentence(capitalised(each)) : [])).join(' ');
}

export function told(kind: string, people: string[], ...sentences: Perhaps[]): StoryLine {
  return { kind, people, text: passage(...sentences) };
}

/** Dice and bookkeeping, which the story-only recap leaves out. */
export function noted(...line: Parameters<typeof told>): StoryLine {
  return { ...told(...line), detail: true };
}
