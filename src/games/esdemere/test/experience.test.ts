import { expect, test } from 'vitest';
import { against, ana, episode, holding, hurt, NEXT_EPISODE, points, preview, turn } from './city.ts';

const spend = (fact, points, more) => ({ type: 'spendExperience', character: 'ana', fact, points, ...more });
const damage = (table) => ana(table).damage.map((each) => each.points);
const reads = (table, die) => table.play(...against(5), ...turn(1, die)).view.conflict.roll.reads;

test('E12 experience is credited as the conflict ends, in two balances that can be held', () => {
  const table = episode().play(...against(5), ...turn(3, 4, 2), ...turn(4, 1));
  expect(points(table)).toEqual([3, 3]);
  expect(ana(table).negative).toBe(0);
  table.play(...turn(3, 6, 2), { type: 'closeConflict' }, ...NEXT_EPISODE);
  expect(ana(table)).toMatchObject({ positive: 1, negative: 3 });
});

test('E12 a positive point buys one point of an old or a new fact', () => {
  const table = episode(holding({ positive: 3 }));
  expect(table.whyNot(spend('sword', 4))).toMatch(/only 3 positive/);
  expect(table.whyNot(spend('friend', 1))).toMatch(/needs a kind/);
  table.play(spend('sword', 2), spend('friend', 1, { kind: 'relationship', name: 'The guard' }));
  expect(ana(table)).toMatchObject({ positive: 0, unspent: 7, facts: [{ points: 4 }, {}, { points: 1 }] });
});

test('E12 nothing is spent in the thick of a conflict', () => {
  const table = episode(holding({ positive: 1, negative: 1 })).play(...against(5));
  expect(table.whyNot(spend('sword', 1))).toMatch(/outside a conflict/);
  expect(table.whyNot(hurt('cut', 'short'))).toMatch(/outside a conflict/);
});

test('E13 held negative experience lowers the die by 1, to no less than 1', () => {
  expect([1, 2, 6].map((die) => reads(episode(holding({ negative: 3 })), die))).toEqual([1, 1, 5]);
});

test('E13 with the house rule it is 1 for each point', () => {
  const harsh = () => episode({ type: 'setHouseRules', penaltyPerPoint: true }, holding({ negative: 3 }));
  expect([3, 6].map((die) => reads(harsh(), die))).toEqual([1, 3]);
});

test('E13 only earlier conflicts count, and the cost of holding on is shown', () => {
  const table = episode().play(...against(5), ...turn(1, 1), ...turn(5, 6));
  expect(table.view.conflict.roll.result).toBe('D');
  table.play({ type: 'choose', option: 2 });
  expect(ana(table).holding.map(({ clear, held }) => [clear * 6, held * 6])).toEqual([
    [4, 3],
    [3, 2],
    [2, 1],
  ]);
  table.play({ type: 'closeConflict' }, ...against(5, { opponent: 'second' }));
  expect(table.view.conflict.next.odds.map(({ faces }) => faces)).toEqual([[1, 2], [3], [4, 5, 6], []]);
});

test('E14 a point is bought off at −3, −2 or −1, and the die clears with the last', () => {
  const table = episode(holding({ negative: 6 }), hurt('cut', 'short', 3), hurt('debt', 'long', 2));
  expect(table.whyNot(hurt('scar', 'permanent', 2))).toMatch(/only 1 negative/);
  expect(preview(table, hurt('scar', 'permanent')).title).toMatch(/die is clear/);
  expect(damage(table.play(hurt('scar', 'permanent')))).toEqual([-9, -4, -1]);
  expect(reads(table, 6)).toBe(6);
});

test('E14 damage expires by itself, with the episode or the year', () => {
  const table = episode(
    holding({ negative: 3 }),
    hurt('cut', 'short'),
    hurt('debt', 'long'),
    hurt('scar', 'permanent'),
  );
  expect(damage(table.play(...NEXT_EPISODE))).toEqual([-2, -1]);
  for (let next = 3; next <= 10; next++) table.play(...NEXT_EPISODE);
  expect(damage(table)).toEqual([-2, -1]);
  expect(damage(table.play({ type: 'endEpisode' }))).toEqual([-1]);
});
