import { pickFrom, type Random } from '../../../engine/dice.ts';
import { counted, countedDice } from '../../../engine/words.ts';
import type { Field, Question, Tick } from '../../flow/questions.ts';
import { same } from '../../flow/replay.ts';

/* A draft is what has been typed or ticked for a question so far. It is undefined until the first key. */

const SPARE_KEYS = [...'123456789ABCDEFGHIJKLMOPQRSTUVWXYZ'];

/** Gives a key to each option that has none, other than those that are `taken`. */
export function withKeys(question: Question, taken: readonly string[]): Question {
  if (question.kind !== 'choose' && question.kind !== 'ticks') return question;
  const spare = SPARE_KEYS.filter((key) => !taken.includes(key) && !question.options.some((each) => each.key === key));
  return { ...question, options: question.options.map((each) => ({ ...each, key: each.key ?? spare.shift() })) };
}

export function answerSoFar(question: Question, draft: unknown): unknown {
  switch (question.kind) {
    case 'choose':
      return question.suggested;
    case 'dice':
      return draft ?? question.initial ?? [];
    case 'amount':
      return /\d/.test((draft as string | undefined) ?? '') ? Number(draft) : question.suggested;
    case 'ticks':
      return question.options.flatMap((option) => {
        const times = draft ? timesIn(draft as unknown[], option) : (option.ticked ?? 0);
        return Array<unknown>(option.why ? 0 : times).fill(option.value);
      });
    case 'words': {
      const typed = (draft ?? {}) as Record<string, string>;
      const fields = Object.entries(question.fields);
      return Object.fromEntries(fields.map(([name, { initial = '' }]) => [name, (typed[name] ?? initial).trim()]));
    }
  }
}

export function timesIn(values: readonly unknown[], option: Tick<unknown>): number {
  return values.filter((value) => same(value, option.value)).length;
}

export function ticked(
  options: readonly Tick<unknown>[],
  values: readonly unknown[],
  option: Tick<unknown>,
): unknown[] {
  const times = (timesIn(values, option) + 1) % ((option.most ?? 1) + 1);
  const cleared = options.filter((each) => each === option || (!!option.group && each.group === option.group));
  const others = values.filter((value) => !cleared.some((each) => same(each.value, value)));
  return [...others, ...Array<unknown>(times).fill(option.value)];
}

/** Why an answer cannot be given yet, or null. */
export function faultIn(question: Question, answer: unknown): string | null {
  switch (question.kind) {
    case 'choose': {
      const option = question.options.find(({ value }) => same(value, answer));
      return option ? (option.why ?? null) : 'Choose one, by its key or its button.';
    }
    case 'dice': {
      const { count, least = count } = question;
      const { length } = answer as number[];
      if (length >= least && length <= count) return null;
      const wanted = least === count ? countedDice(count) : `${least} to ${countedDice(count)}`;
      return `This needs ${wanted}, and you typed ${length}. Backspace takes one back.`;
    }
    case 'amount': {
      const within = (answer as number) >= question.least && (answer as number) <= question.most;
      return within ? null : `Type a number from ${question.least} to ${question.most}.`;
    }
    case 'ticks': {
      const { least = 0, most = Infinity } = question;
      const { length } = answer as unknown[];
      if (length >= least && length <= most) return null;
      const bound = least === most ? '' : length < least ? 'at least ' : 'at most ';
      return `This takes ${bound}${counted(length < least ? least : most, 'tick')}, and has ${length}.`;
    }
    case 'words': {
      const texts = answer as Record<string, string>;
      const empty = Object.entries(question.fields).find(([name, { required }]) => required && !texts[name]);
      return empty ? `“${empty[1].label}” cannot be left empty.` : null;
    }
  }
}

/** The idea for the two dice that were typed, or else any other than the one that is there. */
export function ideaFor({ ideas = [] }: Field, typed: string, random: Random): string {
  const [, first, second] = /^\s*([1-6])[ ,]*([1-6])\s*$/.exec(typed) ?? [];
  if (first && ideas.length === 36) return ideas[(Number(first) - 1) * 6 + Number(second) - 1]!;
  return (
    pickFrom(
      random,
      ideas.filter((idea) => idea !== typed),
    ) ?? typed
  );
}
