import { geisSentence } from '../content/geis.ts';
import { ELEMENTS } from '../content/terms.ts';
import { freeSlots } from '../rules/characters.ts';
import { bidsOf, heldFrom, heldOf } from '../rules/dice.ts';
import { missingOf } from '../rules/guide.ts';
import { dealsOf, faeName, inPlay, nameOf, personName, playerOf } from '../rules/table.ts';
import { targetOf } from '../rules/tally.ts';
import type { Deal, Elements, Geis, Player, Support, Tale } from '../state.ts';

/** A deal or a Geis with the names at both of its ends. `colour` is the Fae's. */
interface Named {
  faeName: string;
  personName: string;
  colour: number;
}

type DealView = Deal & Named;
export type GeisView = Geis & Named & { sentence: string; unfinished: boolean };

/** Everything on a player's sheet. Geasa is played in the open, so every audience sees the same. */
export interface PlayerView extends Omit<Player, 'power' | 'standIn'> {
  personName: string;
  faeName: string;
  inPlay: boolean;
  standIn: { id: string; name: string } | null;
  /** The Elements that a broken Geis makes count as another value. */
  cursed: Partial<Elements>;
  /** Supports at zero, which are not among `supports`. */
  lost: Support[];
  freeSlots: number[];
  bids: number[];
  /** How many of their own dice are in any Fae's hands. */
  held: number;
  /** What their Fae holds, in seat order. */
  power: { owner: string; count: number }[];
  /** The colour of each of those dice. */
  powerDice: number[];
  /** Their Person's deals, oldest first, with how many of their dice each Fae holds. */
  debts: (DealView & { held: number })[];
  /** Their Fae's deals. */
  bargains: DealView[];
  geasa: GeisView[];
  missing: string;
}

function named(tale: Tale, { fae, person }: Deal | Geis): Named {
  return { faeName: faeName(tale, fae), personName: personName(tale, person), colour: playerOf(tale, fae).colour };
}

function geisView(tale: Tale, geis: Geis): GeisView {
  const wordless = !(geis.action || geis.when || geis.penalty || geis.until || geis.mechanic);
  const sentence = wordless ? 'Its words are still to come.' : geisSentence(geis);
  return { ...geis, ...named(tale, geis), sentence, unfinished: !geis.until };
}

function cursedOf(tale: Tale, { id, elements }: Player): Partial<Elements> {
  const targets = elements ? ELEMENTS.map((element) => [element, targetOf(tale, id, element)] as const) : [];
  return Object.fromEntries(targets.filter(([element, target]) => target !== elements![element]));
}

export function playerView(tale: Tale, player: Player): PlayerView {
  const { id, standIn, supports } = player;
  const owners = player.power.length ? tale.players.filter((owner) => player.power.includes(owner.id)) : [];
  return {
    id,
    name: player.name,
    colour: player.colour,
    personName: personName(tale, id),
    faeName: faeName(tale, id),
    away: player.away,
    inPlay: inPlay(player),
    standIn: standIn ? { id: standIn, name: nameOf(tale, standIn) } : null,
    person: player.person,
    fae: player.fae,
    elements: player.elements,
    cursed: cursedOf(tale, player),
    goals: player.goals,
    supports: supports.filter(({ value }) => value > 0),
    lost: supports.filter(({ value }) => value === 0),
    freeSlots: freeSlots(player),
    pool: player.pool,
    owes: player.owes,
    bids: bidsOf(tale, id),
    held: heldFrom(tale, id),
    power: owners.map((owner) => ({ owner: owner.id, count: heldOf(player, owner.id) })),
    powerDice: owners.flatMap((owner) => Array<number>(heldOf(player, owner.id)).fill(owner.colour)),
    debts: dealsOf(tale, id).map((deal) => ({
      ...deal,
      ...named(tale, deal),
      held: heldOf(playerOf(tale, deal.fae), id),
    })),
    bargains: tale.deals.filter(({ fae }) => fae === id).map((deal) => ({ ...deal, ...named(tale, deal) })),
    geasa: tale.geasa.filter(({ person }) => person === id).map((geis) => geisView(tale, geis)),
    missing: missingOf(tale, player),
    scenes: player.scenes,
    lastEnding: player.lastEnding,
    closing: player.closing,
  };
}
