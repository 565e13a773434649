import type { Tick } from '../../flow/questions.ts';
import { ideaFor, ticked } from './answers.ts';
import { desk } from './desk.svelte.ts';
import { enter, focusedField, promptFields } from './fields.ts';

/* What keys and buttons do to the question on show. */

export function tick(option: Tick<unknown>): void {
  const { question } = desk.asked!;
  if (option.why) desk.refuse(option.why);
  else if (question.kind === 'ticks') desk.write(ticked(question.options, desk.soFar as unknown[], option));
}

export function writeField(name: string, text: string): void {
  desk.write({ ...(desk.draft as object), [name]: text });
}

export function offerIdea(name: string): void {
  const { question } = desk.asked!;
  const field = question.kind === 'words' ? question.fields[name] : undefined;
  if (field?.ideas) writeField(name, ideaFor(field, (desk.soFar as Record<string, string>)[name]!, Math.random));
}

function diceKey(key: string): boolean {
  // The first digit replaces dice that were only offered.
  if (/^[1-6]$/.test(key)) desk.write([...((desk.draft as number[] | undefined) ?? []), Number(key)].slice(0, 100));
  else if (key === 'Backspace') desk.write((desk.soFar as number[]).slice(0, -1));
  else if (key === 'Shift+R') desk.roll();
  else if (/^\d$/.test(key)) desk.refuse(`A die shows 1 to 6, so ${key} was left out.`);
  else return key === ' ' || key === ',';
  return true;
}

function amountKey(key: string, least: number, most: number): boolean {
  const typed = (desk.draft as string | undefined) ?? '';
  const step = { ArrowUp: 1, ArrowDown: -1 }[key];
  const now = desk.soFar as number | undefined;
  if (/^\d$/.test(key) || (key === '-' && !typed && least < 0)) desk.write((typed + key).slice(0, 9));
  else if (key === 'Backspace') desk.write(typed.slice(0, -1));
  else if (step) desk.write(String(Math.max(least, Math.min(most, now === undefined ? least : now + step))));
  else return false;
  return true;
}

function wordsKey(key: string): boolean {
  const fields = promptFields();
  const at = fields.indexOf(focusedField()!);
  if (key === 'F3') offerIdea(fields[Math.max(0, at)]!.dataset.field!);
  else if (key !== 'Enter') return false;
  else if (at < 0 || at === fields.length - 1) desk.answer();
  else enter(fields[at + 1]);
  return true;
}

/** Says whether the question took the key. */
export function answerKey(key: string): boolean {
  const question = desk.asked?.question;
  if (!question) return false;
  if (question.kind === 'choose' || question.kind === 'ticks') {
    const option = question.options.find((each) => each.key === key);
    if (option && question.kind === 'ticks') tick(option);
    else if (option) desk.answer(option.value);
    if (option) return true;
  }
  if (key === 'Mod+Enter' || (key === 'Enter' && question.kind !== 'words')) {
    desk.answer();
    return true;
  }
  if (question.kind === 'amount') return amountKey(key, question.least, question.most);
  return question.kind === 'dice' ? diceKey(key) : question.kind === 'words' && wordsKey(key);
}
