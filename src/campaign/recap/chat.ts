import { shortened } from '../../engine/words.ts';
import type { Line } from '../log.ts';
import { linesOf, sumsUp, type Recap } from './build.ts';

// Discord's limit is 2,000 characters, the tightest of the usual group chats.
const ROOM = 1800;
const MOST_MOMENTS = 8;

/** What is starred or, failing that, how each scene and conflict ended. Never a private line. */
export function highlights(lines: Line[], most: number): Line[] {
  const told = lines.filter((line) => !line.private && !line.omitted && (line.starred || !line.detail));
  const firstScene = told.findIndex(({ scene }) => scene !== null);
  function weight(line: Line, index: number): number {
    if (line.starred) return 5;
    if (sumsUp(line)) return 4;
    // A few words, such as "Five hours went by", recall nothing by themselves.
    if (line.text.length < 40) return 0;
    const closesScene = index >= firstScene && told[index + 1]?.scene !== null;
    return closesScene ? 3 : line.result ? 2 : 1;
  }
  const best = told.map((line, index) => ({ line, weight: weight(line, index) }));
  best.sort((a, b) => b.weight - a.weight || b.line.id - a.line.id);
  return best
    .slice(0, most)
    .map(({ line }) => line)
    .sort((a, b) => a.id - b.id);
}

/** Chats have no common way to escape, so a joiner that cannot be seen breaks up their marks and mentions. */
function plain(text: string, most: number): string {
  return shortened(text.replace(/\s+/g, ' '), most).replace(/[@*_~`|<\]]/g, '$&\u2060');
}

/** A short version in plain text, for a group chat. */
export function chatOf(recap: Recap): string {
  const moments = highlights(linesOf(recap.evenings), MOST_MOMENTS);
  const each = Math.floor(ROOM / Math.max(3, moments.length)) - 30;
  const heading = plain([recap.title, recap.part].filter(Boolean).join(' · '), 120);
  return [heading, '', ...moments.map(({ text, starred }) => `${starred ? '★' : '•'} ${plain(text, each)}`)].join('\n');
}
