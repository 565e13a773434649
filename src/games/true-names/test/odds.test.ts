import { expect, test } from 'vitest';
import { twoHighestOdds } from '../rules/odds.ts';

/** How many of all the rolls of so many dice have each total for their two highest. */
function totals(dice) {
  const ways = new Array(13).fill(0);
  function rollOn(left, high, second) {
    if (!left) return ways[high + second]++;
    for (let face = 1; face <= 6; face++) {
      rollOn(left - 1, Math.max(high, face), Math.max(second, Math.min(high, face)));
    }
  }
  rollOn(dice, 0, 0);
  return ways;
}

test.each([2, 3, 4, 5, 6, 7])('N2 the odds for %i dice equal a count of every roll', (dice) => {
  const ways = totals(dice);
  for (const modifier of [0, -5, -1, 2]) {
    const share = (least, most) =>
      ways.reduce((sum, count, total) => sum + (total + modifier >= least && total + modifier <= most ? count : 0), 0) /
      6 ** dice;
    expect(twoHighestOdds(dice, modifier)).toEqual({
      fails: share(-Infinity, 6),
      flawed: share(7, 9),
      exact: share(10, 11),
      beyond: share(12, Infinity),
    });
  }
});

test('N2 a Potency under 2 has the odds of 2 dice', () => {
  for (const potency of [1, 0, -6]) expect(twoHighestOdds(potency)).toEqual(twoHighestOdds(2));
});

test('N2 with 20 dice the bands still make a whole, and a 12 is the chance of two sixes or more', () => {
  const odds = twoHighestOdds(20);
  expect(Object.values(odds).reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 14);
  expect(odds.beyond).toBeCloseTo(1 - (5 / 6) ** 20 - (20 / 6) * (5 / 6) ** 19, 14);
});
