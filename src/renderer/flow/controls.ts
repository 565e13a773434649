import type { Action } from '../../engine/game.ts';
import type { Flow } from './ask.ts';

/** What the console knows that the game does not. */
export interface Hand {
  /** Presses of Right less presses of Left since the last move. See `picked`. */
  pick: number;
  /** The last session is over, and the next move starts a new one. */
  resuming: boolean;
}

/** What the game asks for without being asked. Its first question is the one that digits and Enter answer. */
export interface Prompt<A extends Action = Action> {
  /** Typed text is kept under this id, so it names the subject too: "story:ana". */
  id: string;
  flow(): Flow<A>;
  /** Esc puts it off, for as long as the game goes on offering this id. */
  deferrable?: boolean;
  /** Left and Right pick another player. */
  pickable?: boolean;
}

export interface Command<A extends Action = Action> {
  /** Its key, if it has one, stands under this id in the game's table of keys. */
  id: string;
  label: string;
  /** Why it cannot be used now. Its key then shows this sentence. */
  why?: string | null;
  /** Only in the palette and behind its key, or (`board`) only behind a button of the game's own screen. */
  place?: 'palette' | 'board';
  /** Its label gives something away, so one-screen mode does not list it. */
  secret?: boolean;
  /** A flow, or the action itself where there is nothing to ask. */
  run: (() => Flow<A>) | A | A[];
}

export interface Controls<A extends Action = Action> {
  /** The name that rules give in their `steps`. */
  step: string;
  /** The first that is not put off is shown. The last is never deferrable. */
  prompts: Prompt<A>[];
  commands: Command<A>[];
}

/** A game's one table of keys, written as "C", "Shift+P" or "0". The first key of an entry is shown on its button. */
export type Keys = Record<string, { keys: string[]; does: string }>;

/** The item that Left and Right have moved to, going round from the first. */
export function picked<T>(items: readonly T[], hand: Hand): T | undefined {
  return items.at(hand.pick % items.length);
}
