import { folded } from '../engine/words.ts';

// These scripts put no spaces between words, so each character is indexed as a word and found as part of a phrase.
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}ー]/gu;

export function indexedWords(text: string): string {
  return folded(text).replace(UNSPACED, ' $& ');
}

// In hex, so that any id or kind is one token.
const tag = (prefix: string, name: string): string => prefix + Buffer.from(name).toString('hex');

export function indexedTags(kind: string, people: readonly string[]): string {
  return [tag('k', kind), ...people.map((person) => tag('p', person))].join(' ');
}

/** An FTS5 query in which everything typed is only text, or null if there is nothing to match. */
export function matchFor({
  words = '',
  kind,
  person,
}: {
  words?: string;
  kind?: string;
  person?: string;
}): string | null {
  const phrases = words
    .split(/\s+/)
    .map((word) =>
      indexedWords(word)
        .match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu)
        ?.join(' '),
    )
    .filter(Boolean)
    .slice(0, 30);
  const terms = phrases.map((phrase) => `words: "${phrase}"*`);
  if (kind) terms.push(`tags: ${tag('k', kind)}`);
  if (person) terms.push(`tags: ${tag('p', person)}`);
  return terms.join(' AND ') || null;
}
