import { seeded, type Random } from '../../engine/dice.ts';
import type { Action } from '../../engine/game.ts';
import type { Amount, Choose, Dice, Field, Luck, Question, Ticks, Words } from './questions.ts';

/**
 * A run of questions. It is replayed from its answers after every key, push and reload, so it must be pure:
 * that is what lets Esc step back and a half-made move survive.
 */
export type Asks<T> = Generator<Question | Luck, T, unknown>;

/** Ends in an action, in several that make one step of undo, or in nothing. */
export type Flow<A extends Action = Action> = Asks<A | A[] | null>;

export function* choose<const V>(question: Choose<V>): Asks<V> {
  return (yield { kind: 'choose', ...question }) as V;
}

/** As `choose`, but does not ask when only one option is open. */
export function* which<const V>(question: Choose<V>): Asks<V> {
  const open = question.options.filter((option) => !option.why);
  return open.length === 1 ? open[0]!.value : yield* choose(question);
}

export function* ticks<const V>(question: Ticks<V>): Asks<V[]> {
  return (yield { kind: 'ticks', ...question }) as V[];
}

export function* dice(question: Dice): Asks<number[]> {
  return (yield { kind: 'dice', ...question }) as number[];
}

export function* amount(question: Amount): Asks<number> {
  return (yield { kind: 'amount', ...question }) as number;
}

export function* words<K extends string>(question: Words<K>): Asks<Record<K, string>> {
  return (yield { kind: 'words', ...question }) as Record<K, string>;
}

/** A question with a single text field. */
export function* line(title: string, field: Field, more: Omit<Words<'text'>, 'title' | 'fields'> = {}): Asks<string> {
  return (yield* words({ title, fields: { text: field }, ...more })).text;
}

export function* luck(): Asks<Random> {
  return seeded((yield { kind: 'luck' }) as number);
}

export function* newId(prefix: string): Asks<string> {
  return `${prefix}-${((yield { kind: 'luck' }) as number).toString(36)}`;
}
