import { ascending, sum } from '../../../engine/dice.ts';
import { counted, countedDice } from '../../../engine/words.ts';
import type { ActionOf, GeasaAction } from '../actions.ts';
import { DICE_EACH } from '../content/terms.ts';
import type { Player, Tale } from '../state.ts';
import { dealsOf, inPlay, nameOf, playerOf, whyNoDeal, type Rules } from './table.ts';

export function heldOf(fae: Player, owner: string): number {
  return fae.power.filter((each) => each === owner).length;
}

/** How many of this Person's dice are in any Fae's hands. */
export function heldFrom(tale: Tale, owner: string): number {
  return sum(tale.players.map((fae) => heldOf(fae, owner)));
}

/** The dice that this player has lying in the middle of the table. */
export function bidsOf({ conflict }: Tale, id: string): number[] {
  return (conflict?.narrator === null && conflict.parts.find((part) => part.player === id)?.bids) || [];
}

/** Nobody waits for a player who is away. */
export function mustRoll(player: Player): boolean {
  return player.owes > 0 && !player.away;
}

/** The Fae that each 6 goes to. Without a deal there is none, and the 6s stay. */
export function takersOf(tale: Tale, id: string, dice: readonly number[], sixesTo?: readonly string[]): string[] {
  const oldest = dealsOf(tale, id)[0];
  return oldest ? dice.filter((die) => die === 6).map((_, index) => sixesTo?.[index] ?? oldest.fae) : [];
}

/** Every die that reaches a pool comes through here, so no 6 escapes its Fae. */
export function setPool(tale: Tale, id: string, dice: readonly number[], sixesTo?: readonly string[]): void {
  const takers = takersOf(tale, id, dice, sixesTo);
  for (const fae of takers) playerOf(tale, fae).power.push(id);
  playerOf(tale, id).pool = ascending(takers.length ? dice.filter((die) => die !== 6) : dice);
}

export function returnDice(tale: Tale, fae: string, owner: string, count: number): void {
  const { power } = playerOf(tale, fae);
  for (let n = 0; n < count; n++) {
    power.splice(power.indexOf(owner), 1);
    playerOf(tale, owner).owes++;
  }
}

/** Dice are still being laid out while they are rolled or corrected. Any other move means that play has gone on. */
export function afterLayingOut(tale: Tale, type: GeasaAction['type']): Tale {
  return tale.layingOut && type !== 'roll' && type !== 'correctDice' ? { ...tale, layingOut: false } : tale;
}

function whyNotSixes(tale: Tale, id: string, dice: readonly number[], sixesTo?: readonly string[]): string | null {
  if (!sixesTo) return null;
  const noDeal = sixesTo.map((fae) => whyNoDeal(tale, fae, id)).find(Boolean);
  if (noDeal) return noDeal;
  const sixes = takersOf(tale, id, dice).length;
  return sixesTo.length === sixes
    ? null
    : `Name one Fae for each 6: these dice have ${counted(sixes, 'six', 'sixes')}.`;
}

type Correction = Omit<ActionOf<'correctDice'>, 'type'>;

export function whyNotCorrect(tale: Tale, { player, pool, held, sixesTo }: Correction, bid: number): string | null {
  const { name, elements } = playerOf(tale, player);
  if (!elements) return `${name} has no dice until their Person has Elements.`;
  const stranger = Object.keys(held ?? {}).find((fae) => held![fae] && whyNoDeal(tale, fae, player));
  if (stranger) return whyNoDeal(tale, stranger, player);
  const elsewhere = bid + (held ? sum(Object.values(held)) : heldFrom(tale, player));
  if (pool.length + elsewhere > DICE_EACH) {
    return `A Person has six dice, and that makes ${pool.length + elsewhere}: ${elsewhere} of ${name}’s would be bid or held by a Fae.`;
  }
  return whyNotSixes(tale, player, pool, sixesTo);
}

/** Whatever the correction does not account for is owed, so that there are always six. */
export function correct(tale: Tale, { player, pool, held, sixesTo }: Correction): void {
  for (const fae of held ? tale.players : []) {
    fae.power = [...fae.power.filter((owner) => owner !== player), ...Array<string>(held![fae.id] ?? 0).fill(player)];
  }
  playerOf(tale, player).owes = DICE_EACH - pool.length - bidsOf(tale, player).length - heldFrom(tale, player);
  setPool(tale, player, pool, sixesTo);
}

export const dice: Rules = {
  checks: {
    beginPlay: (tale) =>
      tale.players.filter(inPlay).length < 2 && 'Play can begin once two players who are here have Elements.',
    roll(tale, { player, dice, sixesTo }) {
      const { owes } = playerOf(tale, player);
      if (!owes) return `${nameOf(tale, player)} has no dice to roll. To change their pool, make a correction.`;
      if (dice.length !== owes) return `${nameOf(tale, player)} rolls ${countedDice(owes)}, not ${dice.length}.`;
      return whyNotSixes(tale, player, dice, sixesTo);
    },
    correctDice: (tale, action) => whyNotCorrect(tale, action, bidsOf(tale, action.player).length),
  },

  changes: {
    beginPlay(tale) {
      tale.begun = true;
      tale.skipped = [];
      for (const player of tale.players) if (player.elements) player.owes = DICE_EACH;
    },
    roll(tale, { player, dice, sixesTo }) {
      const roller = playerOf(tale, player);
      roller.owes = 0;
      setPool(tale, player, [...roller.pool, ...dice], sixesTo);
    },
    openEvening(tale, { afresh }) {
      tale.layingOut = true;
      for (const player of afresh ? tale.players.filter(inPlay) : []) {
        player.owes += player.pool.length;
        player.pool = [];
      }
    },
    correctDice: correct,
  },
};
