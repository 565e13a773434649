import { expect, test } from 'vitest';
import { MISHAPS } from '../content/mishaps.ts';
import { company, curse, DAY, potency, roll, story, wait } from './company.ts';

const potencies = (field, values) => values.map((value) => potency(curse({ [field]: value })));

test('N4 the four authorities start from 2, 3, 4 and 5', () => {
  const bases = ['earth', 'dead', 'messenger', 'supreme'].map(
    (authority) => company(3, curse({ authority })).view.moment.working.lines[0].value,
  );
  expect(bases).toEqual([2, 3, 4, 5]);
});

test('N5 a wronged community adds 3 and a heinous deed 5', () => {
  expect(potencies('outrage', ['community', 'heinous'])).toEqual([3, 5]);
});

test('N5 each person hurt adds 1, up to 3', () => {
  expect(potencies('hurt', [0, 1, 3, 5])).toEqual([0, 1, 3, 3]);
});

test('N5 writing and irony add 2 each, once', () => {
  const ticked = [['written'], ['ironic'], ['written', 'ironic'], ['written', 'written']];
  expect(potencies('circumstances', ticked)).toEqual([2, 2, 4, 2]);
});

test('N6 an accident, a ward and an indirect curse take 1 each, and an unjust one 2', () => {
  const all = ['accident', 'warded', 'indirect', 'unjust'];
  expect(potencies('circumstances', [...all.map((each) => [each]), all])).toEqual([-1, -1, -1, -2, -5]);
});

test('N7 the effect costs 1, 2 or 3, and is debilitating if none is given', () => {
  expect(potencies('effect', ['inconvenient', 'debilitating', 'ruinous', undefined])).toEqual([0, -1, -2, -1]);
});

test('N7 the duration costs 1, 2, 3 or 4', () => {
  expect(potencies('duration', ['week', 'month', 'year', 'hatred'])).toEqual([0, -1, -2, -3]);
});

test.each([
  ['week', 7],
  ['month', 30],
  ['year', 365],
])('N7 a curse for a %s ends after %i days, and the story says so', (duration, days) => {
  const table = company(3, wait(5), curse({ duration }), roll(5, 5), wait(days * DAY - 1));
  expect(table.view.curses).toMatchObject([{ left: '1 hour left' }]);
  expect(table.play(wait(1)).view.curses).toEqual([]);
  expect(story(table).at(-1)).toBe('The curse on Hob ran its course.');
  expect(table.view.moment.outcome.sentences).toEqual([story(table).at(-1)]);
});

test('N7 a curse that lasts with the hatred outlives the clock, until it is lifted', () => {
  const table = company(3, curse({ duration: 'hatred' }), roll(5, 5), wait(100 * 365 * DAY));
  expect(table.view.curses).toHaveLength(1);
  expect(table.play({ type: 'liftCurse', curse: 'c' }).view.curses).toEqual([]);
  expect(story(table).at(-1)).toMatch(/ended with the hatred/);
});

test('N8 the roll is Potency in dice, and never fewer than 2', () => {
  const grave = { authority: 'dead', outrage: 'community', hurt: 5, circumstances: ['written'], duration: 'year' };
  expect(company(3, curse({ ...grave, effect: 'debilitating' })).view.moment.owed).toBe(6);
  const rash = company(3, curse({ circumstances: ['accident'], effect: 'ruinous', duration: 'hatred' }));
  expect(rash.view.moment.working.total).toEqual({ label: 'Potency −6', value: '2 dice' });
});

test.each([
  [[3, 3], 'ana', 'Inconvenient, backfired', 'scene'],
  [[4, 3], 'hob', 'Inconvenient', 'mishap'],
  [[5, 4], 'hob', 'Inconvenient', 'mishap'],
  [[5, 5], 'hob', 'Inconvenient', 'scene'],
  [[6, 5], 'hob', 'Inconvenient', 'scene'],
  [[6, 6], 'hob', 'Inconvenient, and worse than meant', 'mishap'],
])('N8 a roll of %j lays the curse on %s (%s), and the next step is %s', (dice, id, nature, step) => {
  expect(company(3, curse(), roll(...dice)).view).toMatchObject({ step, curses: [{ bearer: { id }, nature }] });
});

test('N9 each authority has six mishaps of its own, picked by one die', () => {
  const suffered = Object.keys(MISHAPS).flatMap((authority) =>
    [1, 2, 3, 4, 5, 6].map(
      (die) => company(3, curse({ authority, duration: 'year' }), roll(4, 4), roll(die)).view.curses[0].mishap,
    ),
  );
  expect(suffered).toEqual(Object.values(MISHAPS).flat());
  expect(new Set(suffered).size).toBe(24);
});

test('N9 a mishap is rolled before anything else happens', () => {
  const table = company(3, curse(), roll(4, 4));
  for (const action of [wait(1), { type: 'withdraw' }]) expect(table.whyNot(action)).toMatch(/has a mishap/);
});

test('N9 the GM can rewrite an entry and restore it, and a mishap once suffered stays', () => {
  const rewrite = (text) => ({ type: 'setMishap', authority: 'earth', die: 2, text });
  const table = company(3, rewrite('Frogs.'), curse(), roll(4, 4), roll(2), rewrite(''));
  expect(table.view.curses[0].mishap).toBe('Frogs.');
  expect(table.console.mishaps[0].entries).toEqual(MISHAPS.earth);
});
