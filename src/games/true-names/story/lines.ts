import type { StoryLine } from '../../../engine/story.ts';
import type { ActionOf, ActionType } from '../actions.ts';
import type { Tale } from '../state.ts';
import { passage } from './moments.ts';

/** The lines that each kind of action tells. */
export type Tellers = {
  [K in ActionType]: (action: ActionOf<K>, before: Tale, after: Tale) => StoryLine[];
};

export function told(kind: string, people: string[], ...sentences: Parameters<typeof passage>): StoryLine {
  return { kind, people, text: passage(...sentences) };
}

export function detail(...line: Parameters<typeof told>): StoryLine {
  return { ...told(...line), detail: true };
}
