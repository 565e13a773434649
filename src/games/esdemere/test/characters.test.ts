import { expect, test } from 'vitest';
import { against, ana, city, episode, holding, hurt, turn } from './city.ts';

const stats = (mind, body, spirit) => ({ type: 'setStats', character: 'ana', mind, body, spirit });
const fact = (points, id = 'new') => ({ type: 'addFact', character: 'ana', fact: id, kind: 'relationship', points });

test('E1 the stats add up to 10, with at least 1 in each', () => {
  const table = city();
  expect(table.whyNot(stats(4, 4, 3))).toMatch(/add up to 10, and these make 11/);
  expect(table.whyNot(stats(3, 3, 3))).toMatch(/make 9/);
  expect(table.whyNot(stats(0, 5, 5))).toMatch(/mind/);
  expect(ana(table.play(stats(8, 1, 1))).stats).toEqual({ mind: 8, body: 1, spirit: 1 });
});

test('E1 one player is enough, and a latecomer needs stats before a conflict', () => {
  const table = city({ type: 'removeCharacter', character: 'ben' });
  expect(table.whyNot({ type: 'beginEpisode' })).toBeNull();
  table.play({ type: 'beginEpisode' }, { type: 'addCharacter', character: 'cy', player: 'Cy' });
  expect(table.whyNot({ type: 'openConflict', character: 'ana', against: 'cy' })).toMatch(/Cy has no stats/);
  const empty = city({ type: 'removeCharacter', character: 'ben' }, { type: 'removeCharacter', character: 'ana' });
  expect(empty.whyNot({ type: 'beginEpisode' })).toMatch(/at least one character/);
});

test('E2 a character starts with 10 points of facts', () => {
  const table = city();
  expect(table.whyNot(fact(8))).toMatch(/only 7 starting points/);
  expect(table.play(fact(7)).whyNot(fact(1, 'more'))).toMatch(/no starting points left/);
});

test('E2 a house rule sets any number, and a fact has no ceiling', () => {
  const table = city({ type: 'setHouseRules', factPoints: 50 }, fact(47));
  expect(ana(table).facts.at(-1).points).toBe(47);
  expect(ana(table).unspent).toBe(0);
});

test('E2 a corrected fact counts against the starting points until the first conflict', () => {
  const sword = (points) => ({ type: 'correctFact', owner: 'ana', fact: 'sword', points });
  const table = episode(sword(1));
  expect(ana(table).unspent).toBe(8);
  expect(table.whyNot(sword(10))).toMatch(/only 8/);
  table.play(...against(1), ...turn(1, 6, 2), sword(12));
  expect(ana(table)).toMatchObject({ unspent: 8, facts: [{ points: 12 }, { points: 1 }] });
});

test('a correction resizes or removes damage, and is logged as one', () => {
  const table = city(holding({ negative: 1 }), hurt('limp', 'long'));
  table.play({ type: 'correctFact', owner: 'ana', fact: 'limp', points: 5 });
  expect(ana(table).damage[0].points).toBe(-5);
  expect(table.lines.at(-1)).toMatchObject({ kind: 'correction', text: expect.stringContaining('−5, not −2') });
  expect(ana(table.play({ type: 'correctFact', owner: 'ana', fact: 'limp', points: 0 })).damage).toEqual([]);
});

test('an id is used once, and an unknown or inherited one is refused', () => {
  const table = city();
  expect(table.whyNot({ type: 'improviseOpponent', opponent: 'ana', points: 1 })).toMatch(/in use/);
  expect(table.whyNot(fact(1, 'ship'))).toMatch(/in use/);
  expect(table.whyNot({ type: 'addGoal', character: 'zed', goal: 'g', text: 'x' })).toMatch(/no character/);
  expect(table.whyNot(fact(1, '__proto__'))).toMatch(/reserved/);
});

test('a name that looks like a placeholder is told as it was typed', () => {
  const table = episode({ type: 'describeCharacter', character: 'ana', name: '{them} $&' });
  table.play(...against(1), ...turn(1, 6, 2));
  expect(table.lines.find((line) => line.mark?.result).text).toBe(
    '{them} $& won the fight, and the guard could do no more.',
  );
});
