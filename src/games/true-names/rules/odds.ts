import { FACES, sum } from '../../../engine/dice.ts';
import type { Band, Term } from '../content/terms.ts';

const FEWEST_DICE = 2;

export function potencyOf(lines: readonly Term[]): number {
  return sum(lines.map(({ value }) => value));
}

export function diceFor(potency: number): number {
  return Math.max(FEWEST_DICE, potency);
}

export function twoHighest(dice: readonly number[]): number[] {
  return dice.toSorted((a, b) => b - a).slice(0, 2);
}

/** A roll for a name or a curse. The penalty is 0 or less. */
interface Rolled {
  dice: readonly number[];
  penalty: number;
}

export function totalOf({ dice, penalty }: Rolled): number {
  return sum(twoHighest(dice)) + penalty;
}

function bandFor(total: number): Band {
  return total <= 6 ? 'fails' : total <= 9 ? 'flawed' : total <= 11 ? 'exact' : 'beyond';
}

export function bandOf(rolled: Rolled): Band {
  return bandFor(totalOf(rolled));
}

/**
 * The chance of each band for the two highest of so many dice (at least 2), with the modifier added to their total.
 * It counts the rolls behind each of the 21 pairs. Up to 20 dice, every count is a whole number below 2^53.
 */
export function twoHighestOdds(dice: number, modifier = 0): Record<Band, number> {
  const count = diceFor(dice);
  const ways = { fails: 0, flawed: 0, exact: 0, beyond: 0 };
  for (const high of FACES) {
    // The highest die is `high`, less the rolls in which only one die shows it.
    ways[bandFor(2 * high + modifier)] += topping(count, high) - count * (high - 1) ** (count - 1);
    for (let second = 1; second < high; second++) {
      ways[bandFor(high + second + modifier)] += count * topping(count - 1, second);
    }
  }
  const all = 6 ** count;
  return { fails: ways.fails / all, flawed: ways.flawed / all, exact: ways.exact / all, beyond: ways.beyond / all };
}

/** How many rolls of so many dice have this face as their highest. */
function topping(dice: number, face: number): number {
  return face ** dice - (face - 1) ** dice;
}
