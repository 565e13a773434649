import { expect, test } from 'vitest';
import trueNames from '../index.ts';
import { afflict, ana, call, company, curse, DAY, roll, story, temper, wait } from './company.ts';

const cursed = (...actions) => company(3, curse(), roll(5, 5), ...actions);

test('a move outside a scene opens one, and a day’s wait ends it', () => {
  const table = cursed(wait(DAY - 1));
  expect(table.view).toMatchObject({ step: 'scene', scene: { title: 'The cursing of Hob' } });
  expect(table.play(wait(DAY)).view).toMatchObject({ step: 'between', scene: null, clock: 'Day 2, hour 23' });
});

test('one wait ends several things, soonest first', () => {
  expect(story(cursed(afflict('depression', 3), wait(30 * DAY))).slice(-3)).toEqual([
    'A month passed.',
    'The depression left Ana.',
    'The curse on Hob ran its course.',
  ]);
});

test('whoever leaves takes their names and the curses on them, but not the curses that they laid', () => {
  const table = cursed({ type: 'depart', who: 'ana' });
  expect(temper(table)).toBeUndefined();
  expect(table.view.curses).toMatchObject([{ caster: 'someone long gone' }]);
  expect(table.play({ type: 'depart', who: 'hob' }).view.curses).toEqual([]);
});

test('a correction to the ledger gives back a name that went free, or strikes it', () => {
  const correct = (to) => ({ type: 'correctLedger', caller: 'ana', thing: 'reed', temper: to });
  const table = company(3, call(), roll(1, 1, 1), correct('respectful'));
  expect(table.lines.at(-1).kind).toBe('correction');
  expect(table.whyNot(call())).toBeNull();
  expect(temper(table.play(correct(null)))).toBeUndefined();
});

test('a correction moves a curse, changes its time, or strikes it', () => {
  const table = cursed({ type: 'correctCurse', curse: 'c', bearer: 'ben' });
  expect(table.view.curses).toMatchObject([{ bearer: { id: 'ben' }, left: '1 week left' }]);
  expect(table.play({ type: 'correctCurse', curse: 'c', hours: 2 }).view.curses[0].left).toBe('2 hours left');
  expect(table.play({ type: 'correctCurse', curse: 'c', hours: null }).view.curses[0].left).toMatch(/hatred/);
  expect(table.play({ type: 'strikeCurse', curse: 'c' }).view.curses).toEqual([]);
});

test('a struck passion brings no crisis', () => {
  const table = cursed({ type: 'strikePassion', who: 'ana', passion: 'pride' });
  expect([table.view.step, ana(table).passions]).toEqual(['scene', []]);
});

test('the clock turns back as far as the start of the tale', () => {
  const table = cursed(wait(3 * DAY), { type: 'turnBackClock', hours: DAY });
  expect(table.view.curses[0].left).toBe('5 days left');
  expect(table.whyNot({ type: 'turnBackClock', hours: 3 * DAY })).toMatch(/past the start of the tale/);
});

test('an id that is unknown, taken or inherited is refused in a sentence', () => {
  const add = (who) => company().whyNot({ type: 'addBeing', who, kind: 'spirit', name: 'Moth' });
  expect(company().whyNot(call({ thing: 'moth' }))).toMatch(/Nobody on the roster has the id “moth”/);
  expect(add('reed')).toMatch(/Reed already has the id/);
  expect(add('__proto__')).toMatch(/reserved word/);
});

test('a printed sheet has the names that its character knows, and no others', () => {
  const { sheets } = trueNames.views.sheets(company().state);
  expect(sheets[1].known).toMatchObject([{ name: 'Reed', trueName: 'Orrowen' }]);
  expect(JSON.stringify(sheets)).not.toContain('Ember');
});
