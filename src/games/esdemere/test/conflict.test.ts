import { expect, test } from 'vitest';
import { against, ana, episode, holding, hurt, points, preview, turn } from './city.ts';

const fight = (...rest) => episode().play(...against(...rest));
const difficulty = (table) => table.view.conflict.next.difficulty;

test('E5 an action that nobody contests simply succeeds', () => {
  const table = episode();
  const before = table.view;
  table.play({ type: 'succeed', character: 'ana', text: 'She finds the inn' });
  expect(table.view).toEqual(before);
  expect(table.lines.at(-1).text).toContain('She finds the inn.');
});

test('E5 the moderator may offer other stakes until the arena is settled', () => {
  const table = episode().play(...against(5).slice(0, 2));
  expect(table.whyNot({ type: 'wager', points: 1 })).toMatch(/settle the arena/);
  table.play({ type: 'offerStakes', stakes: 'A minute at the gate' }, { type: 'chooseArena', arena: 'debate' });
  expect(table.view.conflict).toMatchObject({ stakes: 'A minute at the gate', arena: 'debate' });
  expect(table.whyNot({ type: 'offerStakes', stakes: 'More' })).toMatch(/before the arena/);
});

test('E5 a conflict that is called off has no winner, and keeps its experience', () => {
  expect(fight(5).play({ type: 'callOff' }).view).toMatchObject({ step: 'playing', conflict: null });
  const table = fight(5).play(...turn(1, 6, 1), { type: 'callOff' });
  expect(table.view.conflict.ending.winner).toBeNull();
  expect(ana(table)).toMatchObject({ positive: 3, won: 0, lost: 0 });
});

test.each([
  ['debate', 1],
  ['combat', 4],
  ['seduction', 5],
])('E6 %s starts from its own stat', (arena, stat) => {
  expect(points(fight(5, { arena, facts: [] }))).toEqual([stat, 5]);
});

test('E6 facts add, damage subtracts, and a side has at least 1', () => {
  const start = (...facts) => {
    const table = episode(holding({ negative: 3 }), hurt('limp', 'permanent'), hurt('cut', 'short', 2));
    return points(table.play(...against(5, { facts })))[0];
  };
  expect([start('sword', 'rapier'), start('sword', 'sword'), start('sword', 'limp'), start('cut')]).toEqual([
    7, 6, 5, 1,
  ]);
});

test('E6 the preview follows the ticks, and a side calls only its own facts', () => {
  const table = episode().play(...against(5).slice(0, 3));
  const total = (...facts) => preview(table, { type: 'callFacts', facts }).total;
  expect(total()).toEqual({ label: 'Difficult', value: '4 to 5' });
  expect(total('sword', 'rapier')).toEqual({ label: 'Routine', value: '7 to 5' });
  expect(table.whyNot({ type: 'callFacts', theirFacts: ['sword'] })).toMatch(/no fact on that side/);
});

test('E7 two ahead is routine, level or one ahead challenging, and behind difficult', () => {
  const all = [1, 5, 6, 7, 8].map((theirs) => difficulty(fight(theirs)));
  expect(all).toEqual(['routine', 'routine', 'challenging', 'challenging', 'difficult']);
});

test('E7 it is set once, and only the moderator changes it', () => {
  const table = fight(5).play(...turn(6, 1));
  expect(difficulty(table)).toBe('routine');
  expect(difficulty(table.play({ type: 'overrule', difficulty: 'difficult' }))).toBe('difficult');
});

test('E8 a wager runs from 1 to the points that are left', () => {
  const table = fight(5).play(...turn(3, 1));
  expect(table.whyNot({ type: 'wager', points: 0 })).toMatch(/from 1/);
  expect(table.whyNot({ type: 'wager', points: 5 })).toMatch(/has 4 points left/);
  expect(table.whyNot({ type: 'wager', points: 4 })).toBeNull();
});

test.each([
  [5, 'ABCCCD'],
  [7, 'ABBCCD'],
  [8, 'ABBBCD'],
])('E8 against %i the faces give %s, and the odds say so', (theirs, results) => {
  const rolled = [1, 2, 3, 4, 5, 6].map((die) => fight(theirs).play(...turn(1, die)).view.conflict.roll.result);
  expect(rolled.join('')).toBe(results);
  const chances = [...'ABCD'].map((letter) => rolled.filter((result) => result === letter).length / 6);
  expect(fight(theirs).view.conflict.next.odds.map(({ chance }) => chance)).toEqual(chances);
});

test.each([
  ['A', 1, undefined, [4, 5], 0, 3],
  ['B, first', 2, 1, [5, 5], 0, 1],
  ['B, second', 2, 2, [7, 5], 0, 3],
  ['C, first', 4, 1, [7, 5], 1, 0],
  ['C, second', 4, 2, [7, 3], 0, 0],
  ['D, first', 6, 1, [7, 5], 3, 0],
  ['D, second', 6, 2, [7, 2], 1, 0],
])('E9 %s, on a wager of 3, where halves round up', (_, die, option, left, positive, negative) => {
  const table = fight(5).play(...turn(3, die, option));
  expect(points(table)).toEqual(left);
  expect(table.view.conflict.sides[0]).toMatchObject({ positive, negative });
});

test('E9 with the house rule a player gains what they take, and no more than was there', () => {
  const table = episode({ type: 'setHouseRules', gainTaken: true }).play(...against(5), ...turn(3, 4, 2));
  expect(points(table)).toEqual([9, 3]);
  expect(points(table.play(...turn(9, 6, 2)))).toEqual([12, 0]);
});

test('E9 both options are spelled out before the choice', () => {
  expect(fight(5).play(...turn(5, 6)).view.conflict.options).toEqual([
    { label: 'Gain 3 positive', detail: 'The points stay at 7 against 5' },
    { label: 'Take 5 and gain 1 positive', detail: 'The guard falls to 0 and loses' },
  ]);
});

test('a wager, a die and the points can each be corrected', () => {
  const table = fight(5).play({ type: 'wager', points: 1 }, { type: 'correctWager', points: 2 });
  table.play({ type: 'roll', die: 6 }, { type: 'correctRoll', die: 1 });
  expect(points(table)).toEqual([5, 5]);
  table.play(...turn(5, 1), { type: 'correctPoints', side: 'ana', points: 2 });
  expect([table.view.step, ...points(table)]).toEqual(['wager', 2, 5]);
  expect(table.lines.filter(({ kind }) => kind === 'correction')).toHaveLength(3);
});
