import type { Changes, Checks } from '../../../engine/chart.ts';
import { byId } from '../../../engine/things.ts';
import type { GeasaAction } from '../actions.ts';
import type { Deal, Npp, Player, Tale } from '../state.ts';

/** One part of the rules: what stands in each action's way, and what it changes. */
export interface Rules {
  checks: Checks<Tale, GeasaAction>;
  changes: Changes<Tale, GeasaAction>;
}

/** `whyNot` has turned away unknown ids before any rule asks. */
export function playerOf(tale: Tale, id: string): Player {
  return byId(tale.players, id)!;
}

export function nameOf(tale: Tale, id: string): string {
  return playerOf(tale, id).name;
}

export function personName(tale: Tale, id: string): string {
  const { person, name } = playerOf(tale, id);
  return person.name || name;
}

export function faeName(tale: Tale, id: string): string {
  const { fae, name } = playerOf(tale, id);
  return fae.name || `${name}’s Fae`;
}

export function inPlay(player: Player): boolean {
  return player.elements !== null && !player.away;
}

export function whyNotInPlay(tale: Tale, id: string): string | null {
  const { name, away, elements } = playerOf(tale, id);
  if (away) return `${name} is away. Mark them as here first.`;
  return elements ? null : `${name} is not in play until their Person has Elements.`;
}

/** Everyone in seat order, starting at this player, or at the first seat. */
export function roundFrom(tale: Tale, id: string | null): Player[] {
  const at = tale.players.findIndex((player) => player.id === id);
  return at < 1 ? tale.players : [...tale.players.slice(at), ...tale.players.slice(0, at)];
}

/** Everyone in seat order, ending with this player. */
export function roundAfter(tale: Tale, id: string): Player[] {
  const [self, ...rest] = roundFrom(tale, id);
  return [...rest, self!];
}

/** Who runs this player's Fae and NPPs tonight, if anyone does. */
export function runnerOf(tale: Tale, id: string): string | null {
  const { away, standIn } = playerOf(tale, id);
  return away ? standIn : id;
}

export function nppsRunBy(tale: Tale, id: string): Npp[] {
  return tale.npps.filter((npp) => runnerOf(tale, npp.controller) === id);
}

/** Oldest first. */
export function dealsOf(tale: Tale, person: string): Deal[] {
  return tale.deals.filter((deal) => deal.person === person);
}

export function dealBetween(tale: Tale, fae: string, person: string): Deal | undefined {
  return tale.deals.find((deal) => deal.fae === fae && deal.person === person);
}

export function whyNoDeal(tale: Tale, fae: string, person: string): string | null {
  if (dealBetween(tale, fae, person)) return null;
  return `${faeName(tale, fae)} has no deal with ${personName(tale, person)}. Strike one first.`;
}

export function repeats(items: readonly string[]): boolean {
  return new Set(items).size < items.length;
}
