import { folded } from '../../../engine/words.ts';

/** Whether every word that was typed is somewhere in the texts. */
export function matches(typed: string, ...texts: string[]): boolean {
  const all = folded(texts.join(' '));
  return folded(typed)
    .split(/\s+/)
    .every((word) => all.includes(word));
}
