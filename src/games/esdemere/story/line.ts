import type { Stamped } from '../../../engine/game.ts';
import type { StoryLine } from '../../../engine/story.ts';
import { capitalised, sentence, signed } from '../../../engine/words.ts';
import type { ActionOf, ActionType } from '../actions.ts';
import type { Context, Fact, Stats, Step } from '../state.ts';

export interface Moment {
  before: Context;
  after: Context;
  /** The step at which the action was made. */
  step: Step;
}

export type Tellers = { [T in ActionType]?: (action: Stamped<ActionOf<T>>, moment: Moment) => StoryLine[] };

/** A sentence may open with a name such as "the harbour guard". */
export function told(kind: string, people: string[], text: string, more: Partial<StoryLine> = {}): StoryLine {
  return { kind, people, text: capitalised(text), ...more };
}

export function detail(kind: string, people: string[], text: string): StoryLine {
  return told(kind, people, text, { detail: true });
}

export function secret(text: string): StoryLine {
  return told('preparation', [], text, { detail: true, private: true });
}

/** Typed words to follow a sentence, or nothing where none were typed. */
export function appended(words: string | undefined, lead = ''): string {
  return words ? ` ${lead}${sentence(lead ? words : capitalised(words))}` : '';
}

export function rated({ name, points }: Fact): string {
  return `${name} (${signed(points)})`;
}

export function statsIn({ mind, body, spirit }: Stats): string {
  return `Mind ${mind}, Body ${body} and Spirit ${spirit}`;
}
