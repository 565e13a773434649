import { listed } from '../../../engine/words.ts';
import { LEAST_GOALS, SLOTS, type Phase } from '../content/terms.ts';
import type { Player, Tale } from '../state.ts';
import { dealsOf, roundFrom } from './table.ts';

const IDEAL_GOALS = 3;

/** How many more answers a phase of set-up hopes for from a player. */
const WANTED: Partial<Record<Phase, (player: Player, tale: Tale) => number>> = {
  stories: ({ person }) => Number(!person.name && !person.story),
  elements: ({ elements }) => Number(!elements),
  goals: ({ goals }) => IDEAL_GOALS - goals.length,
  supports: ({ supports }) => SLOTS.length - supports.length,
  fae: ({ fae }) => Number(!fae.name && !fae.who && !fae.want && !fae.weakness),
  deals: ({ id }, tale) => Number(tale.players.length > 1 && !tale.deals.some(({ fae }) => fae === id)),
};

/** Whoever is furthest behind answers next, which takes the question round the table from The First. */
export function askedIn(tale: Tale, phase: Phase): string | null {
  let asked: string | null = null;
  let most = 0;
  for (const player of roundFrom(tale, tale.first)) {
    const wanted = player.away || tale.skipped.includes(player.id) ? 0 : (WANTED[phase]?.(player, tale) ?? 0);
    if (wanted > most) [asked, most] = [player.id, wanted];
  }
  return asked;
}

/** What a player has yet to fill in, in words. */
export function missingOf(tale: Tale, { id, person, elements, goals, supports, fae }: Player): string {
  const missing = [
    !person.name && 'a name',
    !person.story && 'a story',
    !elements && 'Elements',
    goals.length < LEAST_GOALS && (goals.length ? 'a second Goal' : 'Goals'),
    !supports.length && 'Supports',
    !(fae.who && fae.want && fae.weakness) && 'the Fae’s answers',
    !dealsOf(tale, id).length && 'a deal',
  ].filter((each) => each !== false);
  return missing.length ? listed(missing) : '';
}
