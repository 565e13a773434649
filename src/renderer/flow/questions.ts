import type { Action } from '../../engine/game.ts';

/** What any question may carry. `A` is its answer. */
export interface Asking<A> {
  /** What is wanted and from whom: "Ben: bid or pass". It shows in one-screen mode, so it holds no secret. */
  title: string;
  /** A line that always shows under the title. */
  note?: string;
  /** Advice, which the table can switch off. */
  hint?: string;
  /** The colour of the player who is being asked. */
  colour?: number | null;
  /** Mask the options or the typed text in one-screen mode. */
  secret?: boolean;
  /** Reads the answer back as it is being given. */
  readBack?(answer: A): string;
  /** The action whose working and odds the core should show for the answer so far. */
  preview?(answer: A): Action | null;
}

export interface Option<V> {
  value: V;
  label: string;
  detail?: string;
  /** Without one it gets 1 to 9, then a letter. */
  key?: string;
  /** Why it cannot be taken. It stays in sight, and taking it shows this sentence. */
  why?: string | null;
  colour?: number | null;
  /** Draws a die with this face beside the label. */
  die?: number;
  /** Answers to its key but has no button. */
  unlisted?: boolean;
  secret?: boolean;
}

export interface Choose<V = unknown> extends Asking<V> {
  options: Option<V>[];
  /** The value that Enter takes. */
  suggested?: V;
  /** Ignore an Enter typed by habit straight after the option's key. */
  swallowEnter?: boolean;
  /** Shown large once the move is saved: "Cy bids 5". */
  echo?(answer: V): string;
}

export interface Tick<V> extends Omit<Option<V>, 'unlisted' | 'die'> {
  /** Each press counts one more, up to this, and then back to none. */
  most?: number;
  /** How many times it starts ticked. */
  ticked?: number;
  /** Ticking one clears the others of its group. */
  group?: string;
  /** Starts a new block under this heading. */
  heading?: string;
}

/** The answer lists a value once for each time that it is ticked. */
export interface Ticks<V = unknown> extends Asking<V[]> {
  options: Tick<V>[];
  least?: number;
  most?: number;
}

export interface Dice extends Asking<number[]> {
  count: number;
  /** Accept fewer dice than `count`, down to this. */
  least?: number;
  initial?: number[];
}

export interface Amount extends Asking<number> {
  least: number;
  most: number;
  /** The amount that Enter takes when nothing is typed. */
  suggested?: number;
}

export interface Field {
  label: string;
  initial?: string;
  placeholder?: string;
  required?: boolean;
  /** Room for several lines. */
  long?: boolean;
  secret?: boolean;
  /** Offered at random or, when there are 36, by two dice. */
  ideas?: readonly string[];
}

export interface Words<K extends string = string> extends Asking<Record<K, string>> {
  fields: Record<K, Field>;
}

export type Question =
  | ({ kind: 'choose' } & Choose)
  | ({ kind: 'ticks' } & Ticks)
  | ({ kind: 'dice' } & Dice)
  | ({ kind: 'amount' } & Amount)
  | ({ kind: 'words' } & Words);

/** Asks for a random seed, which is kept with the answers so that a flow replays the same. */
export interface Luck {
  kind: 'luck';
}
