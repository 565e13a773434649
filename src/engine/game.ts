import type { AnyStateMachine, StateValue } from 'xstate';
import type { z } from 'zod';
import type { Character, Gauges, Standing, StoryLine } from './story.ts';

export interface Action {
  type: string;
}

/** An action as the chart receives it: `at` is the wall clock in milliseconds, stamped by the write path. */
export type Stamped<A extends Action> = A & { at: number };

/** The chart's state names are part of the file format. */
export interface State<C = unknown> {
  value: StateValue;
  context: C;
}

/** The working and the odds of an action that has not been made yet. */
export interface Preview {
  title: string;
  lines: { label: string; value: string; secret?: boolean }[];
  total?: { label: string; value: string };
  /** Chances run from 0 to 1. */
  odds?: { label: string; chance: number; good?: boolean }[];
  /** Also show it on the TV, without its secret lines, while the facilitator works it out. */
  public?: boolean;
}

/** Each is built field by field for its audience, so that a secret is never there to be left in. */
export interface Views<C> {
  /** `table` is this state's view for the table, where that has been built already. */
  console(state: State<C>, table?: never): unknown;
  table(state: State<C>): unknown;
  /** For the phone of the cast member with this id. */
  seat(state: State<C>, seat: string): unknown;
  /** For everything that prints. */
  sheets(state: State<C>): unknown;
}

export interface Game<C = unknown, A extends Action = Action> {
  id: string;
  name: string;
  /** One line for the start screen. */
  blurb: string;
  /** Whose game it is, and under which licence. */
  credit: string;
  /** The name of the campaign that `resources/samples/<id>.jsonl` plays. */
  sampleTitle: string;

  machine: AnyStateMachine;
  /** A union on `type`, each member with a `describe()` for the manual. */
  actions: z.ZodType<A>;
  /** Checks every state that is read from a file. */
  context: z.ZodType<C>;
  /** The one at index n turns state version n + 1 into n + 2. A released one is never edited. */
  migrations: ((old: State) => State)[];

  /** The sentence that refuses an action, or null. It is asked before the chart, and by views for their buttons. */
  whyNot(state: State<C>, action: A): string | null;
  /** Changes words only, so it neither starts a session nor makes anyone's view stale. */
  isEdit(action: A): boolean;
  /** Whether the phone in this seat may send the action. Without it, phones only read. */
  seatMay?(state: State<C>, seat: string, action: A): boolean;
  preview?(state: State<C>, action: A): Preview | null;

  /** At least one line for every action: the first also names it on the undo button. */
  tell(before: State<C>, action: Stamped<A>, after: State<C>): StoryLine[];
  cast(state: State<C>): Character[];
  /** Open goals and what still binds whom, for the end of a recap and for "Previously". Public. */
  standing(state: State<C>): Standing[];
  gauges?(state: State<C>): Gauges;
  views: Views<C>;
}
