import { expect, test } from 'vitest';
import game from '../index.ts';
import { castFor, facts, fairy, keep, luck, nextScene, pool, setLuck, story, tale, troll } from './support.ts';

const CASTERS = { Conjure: 'sloe', Shapechange: 'sloe', Glamer: 'pipit', Enchant: 'pipit', Summon: 'tansy' };
const BODY = ['Strong', 'Nimble', 'Alert', 'Hardy'];
const LEVELS = [1, 2, 3, 4];

const cast = (magic, more) => ({ type: 'cast', fairy: CASTERS[magic], magic, ...more });
const shape = (level, more) => ({ type: 'shape', spell: 'it', level, ...more });
const hours = (count) => ({ type: 'passTime', hours: count });

function made(magic, effect, level, more) {
  const table = castFor(tale('fairy', troll), effect, cast(magic, magic === 'Enchant' && { target: 'troll' }));
  const blessings = ['Shapechange', 'Summon'].includes(magic) ? BODY.slice(0, level) : [];
  return table.play(shape(level, { blessings, ...more }));
}

function expectToLast(table, count) {
  expect(table.play(hours(count)).view.spells).toEqual([]);
  expect(story(table).at(-1)).toMatch(/left the service of Tansy|on the troll lifted/);
}

test('B9 magic needs the Fairy World and its blessing, which adds a die', () => {
  const dice = [1, 2, 3, 4];
  expect(tale('mortal').whyNot(cast('Conjure', { dice }))).toMatch(/only in the Fairy World/);
  const table = tale('fairy');
  expect(table.whyNot(cast('Conjure', { fairy: 'pipit', dice }))).toBe('Pipit does not have the blessing Conjure.');
  expect(pool(table, cast('Conjure')).dice).toBe(4);
  expect(pool(table, cast('Conjure', { blessings: ['Conjure', 'Brave'] })).dice).toBe(5);
});

test('B9 effect 0 makes no spell, and no more can be spent than was rolled', () => {
  const table = tale('fairy', cast('Conjure', { dice: [3, 2, 2, 2] }), keep);
  expect(table.view).toMatchObject({ step: 'acting', spells: [] });
  table.play(cast('Conjure', { dice: [5, 4, 2, 2] }), keep);
  expect(table.whyNot(shape(3))).toBe('That takes 3 effect, and the roll left 2.');
  expect(table.play({ type: 'release' }).view).toMatchObject({ step: 'acting', spells: [] });
});

test.each(['Conjure', 'Glamer'])('B9 what %s makes stays on the table and the sheet until dismissed', (magic) => {
  const table = made(magic, 6, 4).play(...nextScene('mortal'), hours(100_000));
  expect(game.views.seat(table.state, CASTERS[magic]).sheet.spells).toHaveLength(1);
  expect(table.play({ type: 'dismiss', spell: 'it' }).view.spells).toEqual([]);
});

test.each(LEVELS)('B10 an item of %i effect adds one die fewer than that', (level) => {
  const table = made('Conjure', 4, level);
  expect(table.view.roll.difficulty).toBe(9);
  expect(pool(table, { fairy: 'pipit', item: 'it' }).dice).toBe(3 + level - 1);
});

test.each(['Glamer', 'Enchant'])('B11 %s is as hard as the target’s Magic', (magic) => {
  const table = tale('fairy', troll);
  const aims = [{ target: 'troll' }, { target: 'sloe' }, { target: 'tansy' }, { stranger: { rating: 18 } }];
  expect(aims.map((aim) => pool(table, cast(magic, aim)).against)).toEqual([12, 15, 12, 18]);
});

test.each(LEVELS)('B11 an illusion of %i effect is seen through at 9 and 3 for each', (level) => {
  const table = made('Glamer', 4, level);
  expect(table.view.roll.difficulty).toBe(9);
  expect(pool(table, { fairy: 'sloe', against: 'it' }).against).toBe(9 + 3 * level);
  table.play({ type: 'roll', fairy: 'sloe', blessings: ['Brave'], against: 'it', dice: [6, 6, 6, 6] }, keep);
  expect(facts(table)[0]).toContain('seen through by Sloe');
});

test('B12 a form’s blessings count in pools, those of Body too, and never twice', () => {
  const table = made('Shapechange', 3, 2);
  expect(table.view.roll.difficulty).toBe(6);
  expect(pool(table, { fairy: 'sloe', blessings: ['Strong', 'Nimble', 'Brave'] }).dice).toBe(6);
  expect(fairy(table.play(...nextScene('mortal')), 'sloe').inPlay).toEqual(['Strong', 'Hardy', 'Brave', 'Nimble']);
});

test.each([0, 1, 4])('B12 with %i effect to spare, a form lasts that many more scenes', (spare) => {
  const table = made('Shapechange', 1 + spare, 1, { name: 'a heron' });
  for (let scene = 0; scene < spare; scene++) table.play(...nextScene('fairy'));
  expect(fairy(table, 'sloe').form).toBe('a heron');
  expect(table.play({ type: 'endScene' }).view.spells).toEqual([]);
  expect(story(table).at(-1)).toBe('Sloe put off the shape of a heron.');
});

test('B12 a form has one new blessing for each effect, and replaces the last form', () => {
  const table = castFor(made('Shapechange', 1, 1), 2, cast('Shapechange'));
  const form = (...blessings) => shape(2, { spell: 'next', blessings });
  expect(table.whyNot(form('Alert'))).toBe('This form takes 2 blessings, not 1.');
  expect(table.whyNot(form('Alert', 'Brave'))).toMatch(/cannot give Brave/);
  expect(table.whyNot(form('Alert', 'Summon'))).toMatch(/cannot give Summon/);
  expect(table.play(form('Alert', 'Wise')).view.spells).toMatchObject([{ id: 'next' }]);
});

test.each([
  [1, 1],
  [2, 7],
  [3, 30],
  [4, 365],
])('B13 a being of %i effect stays for %i days', (level, days) => {
  const table = made('Summon', 4, level);
  expect(table.view.roll.difficulty).toBe(9);
  expect(facts(table.play(hours(days * 24 - 1)))).toEqual([['1 hour left', BODY.slice(0, level).join(', ')]]);
  expectToLast(table, 1);
});

test('B13 indulging a being sheds Misfortune once a scene, apart from the fairy’s own curse', () => {
  const indulge = { type: 'indulge', spell: 'it' };
  const table = made('Summon', 1, 1, { curse: 'Greed' });
  expect(table.whyNot(indulge)).toBe('Tansy has no Misfortune to shed.');
  table.play(setLuck('tansy', 0, 4), indulge, { type: 'giveIn', fairy: 'tansy' });
  expect(table.whyNot(indulge)).toMatch(/had its way/);
  expect(luck(table.play(...nextScene('mortal'), indulge), 'tansy')).toEqual([0, 1]);
});

test.each([
  [1, 1],
  [2, 24],
  [3, 7 * 24],
  [4, 30 * 24],
])('B14 a charm of %i effect holds for %i hours, and banks the rest', (level, count) => {
  const table = made('Enchant', 5, level);
  expect(table.console.spells).toMatchObject([{ hours: count, banked: 5 - level }]);
  expect(table.view.challenges[0].marked).toBe(0);
  expectToLast(table, count);
});

test('B14 with 1 banked, one objectionable order is obeyed and the next breaks the charm', () => {
  const order = (objectionable) => ({ type: 'order', spell: 'it', objectionable });
  const table = made('Enchant', 2, 1).play(order(false), order(true), order(false));
  expect(facts(table)).toEqual([['1 hour left', 'nothing banked']]);
  expect(table.play(order(true)).view.spells).toEqual([]);
  expect(story(table).at(-1)).toMatch(/the charm broke/);
});

test('B14 a charm needs a target, and its bank and time can be corrected', () => {
  expect(tale('fairy').whyNot(cast('Enchant', { dice: [1, 2, 3, 4] }))).toMatch(/needs someone/);
  const table = made('Enchant', 1, 1).play({ type: 'correctSpell', spell: 'it', banked: 3, hours: 48 });
  expect(facts(table)).toEqual([['2 days left', '3 banked']]);
  expect(table.lines.at(-1).kind).toBe('correction');
});
