import { expect, test } from 'vitest';
import { seeded } from '../../../engine/dice.ts';
import game from '../index.ts';
import { drawBlessings } from '../screens/flows/fairies.ts';
import { castFor, fairy, luck, nextScene, setLuck, story, tale } from './support.ts';

const bless = (...blessings) => ({ type: 'setBlessings', fairy: 'sloe', blessings });

test('B1 a fairy has two Body and one Mind or the reverse, and as much Magic as Body', () => {
  const table = tale();
  expect(table.whyNot(bless('Alert', 'Hardy', 'Wise', 'Glamer', 'Summon'))).toBeNull();
  expect(table.whyNot(bless('Alert', 'Brave', 'Wise', 'Glamer'))).toBeNull();
  expect(table.whyNot(bless('Alert', 'Hardy', 'Wise', 'Glamer'))).toMatch(/2 Body, 1 Mind and 2 Magic/);
  expect(table.whyNot(bless('Alert', 'Brave', 'Wise', 'Glamer', 'Summon'))).toMatch(/2 Body/);
  expect(table.whyNot(bless('Alert', 'Alert', 'Brave', 'Wise', 'Glamer'))).toMatch(/Alert is there twice/);
  expect(table.whyNot(bless('Awesome'))).toMatch(/“blessings” is wrong/);
});

test('B1 a rolled fairy is always a legal one, and may have any blessing', () => {
  const [table, random] = [tale(), seeded(1)];
  const rolled = Array.from({ length: 100 }, () => drawBlessings(random));
  expect(rolled.filter((blessings) => table.whyNot(bless(...blessings)))).toEqual([]);
  expect(new Set(rolled.flat()).size).toBe(15);
  expect(new Set(rolled.map(({ length }) => length))).toEqual(new Set([4, 5]));
});

test('B1 new blessings are logged as a correction', () => {
  const table = tale('mortal', bless('Alert', 'Brave', 'Wise', 'Glamer'));
  expect(table.lines.at(-1).kind).toBe('correction');
  expect(fairy(table, 'sloe').blessings).toEqual({ body: ['Alert'], mind: ['Wise', 'Brave'], magic: ['Glamer'] });
});

test('B2 a fairy starts with no luck of either kind, and the sheet has the curse and the moral', () => {
  const table = tale(
    null,
    { type: 'describeFairy', fairy: 'sloe', curse: 'Wrath' },
    { type: 'setMoral', moral: 'Share' },
  );
  const { moral, sheets } = game.views.sheets(table.state);
  expect(moral).toBe('Share');
  expect(sheets[0]).toMatchObject({ name: 'Sloe', curse: 'Wrath', fortune: 0, misfortune: 0 });
});

test('B3 Body counts among mortals, Magic in the Fairy World, and Mind in both', () => {
  const table = tale('mortal');
  const roll = (blessing) => ({ type: 'roll', fairy: 'sloe', blessings: [blessing], dice: [1, 2, 3, 4] });
  expect(fairy(table, 'sloe').inPlay).toEqual(['Strong', 'Hardy', 'Brave']);
  expect(table.whyNot(roll('Conjure'))).toMatch(/Conjure does nothing in the mortal world/);
  table.play(...nextScene('fairy'));
  expect(fairy(table, 'sloe').inPlay).toEqual(['Conjure', 'Shapechange', 'Brave']);
  expect(table.whyNot(roll('Strong'))).toMatch(/Strong does nothing in the Fairy World/);
  expect(table.whyNot(roll('Brave'))).toBeNull();
});

test('B7 following the moral gives 1 Fortune each time', () => {
  const follow = { type: 'followMoral', fairy: 'sloe' };
  expect(luck(tale('mortal', follow, follow), 'sloe')).toEqual([2, 0]);
});

test('B7 giving in sheds 1 Misfortune, once a scene for each fairy', () => {
  const giveIn = (id) => ({ type: 'giveIn', fairy: id });
  const table = tale('mortal', setLuck('sloe', 0, 2), setLuck('pipit', 0, 1), giveIn('sloe'));
  expect(luck(table, 'sloe')).toEqual([0, 1]);
  expect(table.whyNot(giveIn('sloe'))).toMatch(/had its way in this scene/);
  expect(table.whyNot(giveIn('pipit'))).toBeNull();
  expect(table.whyNot(giveIn('tansy'))).toBe('Tansy has no Misfortune to shed.');
  expect(luck(table.play(...nextScene('mortal'), giveIn('sloe')), 'sloe')).toEqual([0, 0]);
});

test('a latecomer cannot roll until they have blessings, and a ninth player is refused', () => {
  const join = (id) => ({ type: 'addFairy', fairy: id, player: id });
  const table = tale('mortal', ...[...'abcde'].map(join));
  expect(table.whyNot({ type: 'roll', fairy: 'a', dice: [1, 2, 3] })).toMatch(/a’s fairy has no blessings yet/);
  expect(table.whyNot(join('f'))).toMatch(/seats 8/);
});

test('a fairy who leaves ends the charms on them, and frees their colour', () => {
  const table = castFor(tale('fairy'), 1, { fairy: 'pipit', magic: 'Enchant', target: 'sloe' });
  table.play({ type: 'shape', spell: 'charm', level: 1 });
  expect(game.views.seat(table.state, 'sloe').sheet.spells).toMatchObject([{ title: 'A charm on Sloe' }]);
  table.play({ type: 'removeFairy', fairy: 'sloe' }, { type: 'addFairy', fairy: 'new', player: 'Di' });
  expect(table.view.spells).toEqual([]);
  expect(story(table).at(-1)).toBe('The charm that Pipit had laid on Sloe lifted.');
  expect(fairy(table, 'new').colour).toBe(0);
});

test('the tale ends on its moral, and can be taken up again', () => {
  const table = tale('mortal', { type: 'setMoral', moral: 'Share' }, { type: 'endScene' }, { type: 'endTale' });
  expect(story(table).at(-1)).toBe('So the tale ended. And its moral was: Share.');
  expect(table.play({ type: 'startScene', world: 'fairy' }).view).toMatchObject({ step: 'acting', scenes: 2 });
});
