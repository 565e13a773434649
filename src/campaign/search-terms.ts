import { folded } from '../engine/words.ts';

// These scripts put no spaces between words, so each character is a word, and is found as part of a phrase.
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}ー]/gu;
const WORD = /[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu;

/** A text's words, with one space between them. The index splits only there, so it agrees with `isMatch`. */
export function indexedWords(text: string): string {
  return folded(text).replace(UNSPACED, ' $& ').match(WORD)?.join(' ') ?? '';
}

// In hex, so that any id or kind is one token.
const tag = (prefix: string, name: string): string => prefix + Buffer.from(name).toString('hex');

export function indexedTags(kind: string | undefined, people: readonly string[]): string[] {
  return [...(kind ? [tag('k', kind)] : []), ...people.map((person) => tag('p', person))];
}

/** A line must have every phrase, starting at a word, and every tag. */
export interface Terms {
  phrases: string[];
  tags: string[];
}

export function termsOf({ words = '', kind, person }: { words?: string; kind?: string; person?: string }): Terms {
  const phrases = words.split(/\s+/).map(indexedWords).filter(Boolean).slice(0, 30);
  return { phrases, tags: indexedTags(kind, person ? [person] : []) };
}

/** An FTS5 query in which everything typed is only text. Empty if there is nothing to match. */
export function matchFor({ phrases, tags }: Terms): string {
  return [...phrases.map((phrase) => `words: "${phrase}"*`), ...tags.map((each) => `tags: ${each}`)].join(' AND ');
}

/** The same test, for a line that the index does not have yet. */
export function isMatch({ phrases, tags }: Terms, line: { kind: string; people: string[]; text: string }): boolean {
  const [own, words] = [indexedTags(line.kind, line.people), ` ${indexedWords(line.text)}`];
  return tags.every((each) => own.includes(each)) && phrases.every((phrase) => words.includes(` ${phrase}`));
}
