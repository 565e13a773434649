import type { StoryLine } from '../../../engine/story.ts';
import type { ActionOf, ActionType } from '../actions.ts';
import type { Tale } from '../state.ts';

/** The lines that each kind of action tells. */
export type Tellers = {
  [K in ActionType]: (action: ActionOf<K>, before: Tale, after: Tale) => StoryLine[];
};
