import { sum } from '../../../engine/dice.ts';
import type { Element } from '../content/terms.ts';
import type { Conflict, Part, Tale } from '../state.ts';
import { dealsOf, playerOf } from './table.ts';

/** A Person's value in an Element, after the Geasa that they have broken. */
export function targetOf(tale: Tale, person: string, element: Element): number {
  const suffers = (mechanic: string): boolean =>
    tale.geasa.some((geis) => geis.person === person && geis.broken && geis.mechanic === mechanic);
  const value = suffers('elementsAtTwo') ? 2 : playerOf(tale, person).elements![element];
  return suffers('strictlyUnder') ? value - 1 : value;
}

export function succeeds(die: number, target: number | null): boolean {
  return die <= (target ?? 0);
}

/** A Support's die counts only for the side that it was rolled for. */
export function helps(die: number, target: number | null, side: 'for' | 'against'): boolean {
  return succeeds(die, target) === (side === 'for');
}

function countedOf({ bids, support }: Part, target: number | null): number[] {
  return support ? [...bids, ...support.dice.filter((die) => helps(die, target, support.side))] : bids;
}

function failuresOf(part: Part, target: number | null): number {
  return countedOf(part, target).filter((die) => !succeeds(die, target)).length;
}

export function tallyOf({ parts, target }: Conflict): { successes: number; failures: number } {
  const failures = sum(parts.map((part) => failuresOf(part, target)));
  return { successes: sum(parts.map((part) => countedOf(part, target).length)) - failures, failures };
}

export function spotlightLeads(conflict: Conflict): boolean {
  const { successes, failures } = tallyOf(conflict);
  return conflict.magic !== null || successes > failures;
}

/** The bidding ends with magic, or when the side that is behind has given up. */
export function biddingIsOver(conflict: Conflict): boolean {
  const [spotlight, ...others] = conflict.parts;
  if (conflict.magic !== null) return true;
  return spotlightLeads(conflict) ? others.every(({ passed }) => passed) : spotlight!.passed;
}

/** Who may tell the outcome, in seat order. */
export function narratorsOf(tale: Tale, conflict: Conflict): string[] {
  const [spotlight, ...others] = conflict.parts;
  if (spotlightLeads(conflict)) return [spotlight!.player];
  const most = Math.max(...others.map((part) => failuresOf(part, conflict.target)));
  const level = others.filter((part) => failuresOf(part, conflict.target) === most).map(({ player }) => player);
  return tale.players.map(({ id }) => id).filter((id) => level.includes(id));
}

/** The bid dice that go back to the pool unchanged. The rest are rolled again. */
export function keptOf({ parts, target }: Conflict, part: Part): number[] {
  return part.player === parts[0]!.player ? [] : part.bids.filter((die) => succeeds(die, target));
}

export function isMagicDie(tale: Tale, player: string, die: number): boolean {
  return die === 1 && player === tale.scene?.spotlight && dealsOf(tale, player).length > 0;
}

/** The chance that exactly 0, 1, 2… of a Support's dice help. */
export function supportOdds(dice: number, target: number, side: 'for' | 'against'): number[] {
  const chance = (side === 'for' ? target : 6 - target) / 6;
  let odds = [1];
  for (let die = 0; die < dice; die++) {
    odds = [...odds, 0].map((same, count) => same * (1 - chance) + (odds[count - 1] ?? 0) * chance);
  }
  return odds;
}
