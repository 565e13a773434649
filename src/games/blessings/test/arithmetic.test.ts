import { expect, test } from 'vitest';
import { FACES, sum } from '../../../engine/dice.ts';
import { keepChoices } from '../rules/keep.ts';
import { effectOdds } from '../rules/odds.ts';

function* rolls(count, sorted, dice = []) {
  if (dice.length === count) return yield dice;
  for (const face of FACES) if (!sorted || face >= (dice.at(-1) ?? 1)) yield* rolls(count, sorted, [...dice, face]);
}

const POOLS = [1, 2, 3, 4, 5, 6, 7];

test.each(POOLS)('B5 the odds for %i dice are those of every roll counted one by one', (count) => {
  const hardest = count * 6 + 1;
  // tally[difficulty][effect + 1], with failures first.
  const tally = Array.from({ length: hardest + 1 }, () => Array(count + 1).fill(0));
  for (const dice of rolls(count, false)) {
    const highest = dice.toSorted((a, b) => b - a);
    for (let difficulty = 1, kept = 0, effort = 0; difficulty <= hardest; difficulty++) {
      while (effort < difficulty && kept < count) effort += highest[kept++];
      tally[difficulty][effort < difficulty ? 0 : count - kept + 1]++;
    }
  }
  for (let difficulty = 1; difficulty <= hardest; difficulty++) {
    const [failure, ...effect] = tally[difficulty].map((ways) => ways / 6 ** count);
    expect(effectOdds(count, difficulty), `against ${difficulty}`).toEqual({ failure, effect });
  }
});

test('B5 the odds of a huge pool still add up, and a certainty is exact', () => {
  const { failure, effect } = effectOdds(90, 21);
  expect(failure).toBe(0);
  expect(sum(effect)).toBeCloseTo(1, 12);
  expect(effectOdds(20, 120).effect[0]).toBe(6 ** -20);
});

test.each(POOLS)('B6 the keeps listed for %i dice are the unbeaten ones among all subsets', (count) => {
  const beats = (a, b) => a !== b && a[0] >= b[0] && a[1] >= b[1] && a[2] <= b[2];
  for (const dice of rolls(count, true)) {
    // The most effort that gives each result.
    const efforts = new Map();
    for (let subset = 0; subset < 2 ** count; subset++) {
      const spare = dice.filter((_, index) => subset & (1 << index));
      const result = [spare.length, ...[6, 1].map((face) => spare.filter((each) => each === face).length)].join();
      efforts.set(result, Math.max(efforts.get(result) ?? 0, sum(dice) - sum(spare)));
    }
    const results = [...efforts].map(([result, effort]) => ({ result: result.split(',').map(Number), effort }));
    const [found, wanted] = [[], []];
    for (let difficulty = 1; difficulty <= sum(dice) + 1; difficulty++) {
      const open = results.filter(({ effort }) => effort >= difficulty).map(({ result }) => result);
      const best = open.filter((result) => !open.some((other) => beats(other, result)));
      best.sort((a, b) => b[0] - a[0] || b[1] - a[1] || a[2] - b[2]);
      wanted.push(best.map((result) => `${result} of ${dice}`).join(' or '));

      const legal = keepChoices(dice, difficulty).map(({ kept, spare, effect, fortune, misfortune }) =>
        sum(kept) < difficulty ? 'short' : `${[effect, fortune, misfortune]} of ${[...kept, ...spare].sort()}`,
      );
      found.push(legal.join(' or '));
    }
    expect(found).toEqual(wanted);
  }
});
