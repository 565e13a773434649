import { expect, test } from 'vitest';
import trueNames from '../index.ts';
import { call, company, potency, roll, story, temper } from './company.ts';

test('N1 Potency is 3, less 0 to ward, 1 to command, 2 to summon and 4 to change', () => {
  expect(['ward', 'command', 'summon', 'change'].map((use) => potency(call({ use })))).toEqual([3, 2, 1, -1]);
});

test('N1 each extra chanter adds 1, up to 3', () => {
  expect([1, 2, 3, 9].map((chanters) => potency(call({ chanters })))).toEqual([4, 5, 6, 6]);
});

test('N1 writing adds 2 and a vessel 3', () => {
  expect(['written', 'vessel'].map((writing) => potency(call({ writing })))).toEqual([5, 6]);
});

test('N1 a god cannot be controlled, even by someone who knows the name', () => {
  const table = company(3, { type: 'addBeing', who: 'sun', kind: 'god', name: 'Sun' });
  table.play({ type: 'learnName', caller: 'ana', thing: 'sun' });
  expect(table.whyNot(call({ thing: 'sun' }))).toMatch(/Sun is a god/);
});

test('N1 a name must be known, and must be someone else’s', () => {
  expect(company().whyNot(call({ thing: 'hob' }))).toMatch(/Ana does not know the true name of Hob/);
  expect(company().whyNot(call({ thing: 'ana' }))).toMatch(/someone other than Ana/);
});

test('N1 a name reaches the TV, phones and the story when it is called, and not before', () => {
  const table = company();
  const shown = () =>
    [table.view, trueNames.views.seat(table.state, 'ana'), story(table)].map((v) => JSON.stringify(v));
  for (const each of shown()) expect(each).not.toContain('Orrowen');
  table.play(call());
  for (const each of shown()) expect(each).toContain('Orrowen');
  for (const each of shown()) expect(each).not.toContain('Ember');
});

test('N1 the preview is public, gains a line for each tick, and holds no true name', () => {
  const { state } = company();
  const previews = [call(), call({ chanters: 2 }), call({ chanters: 2, writing: 'vessel' })].map((action) =>
    trueNames.preview(state, action),
  );
  expect(previews.map(({ lines }) => lines.length)).toEqual([2, 3, 4]);
  expect(previews[2]).toMatchObject({ public: true, total: { label: 'Potency 8', value: '8 dice' } });
  expect(JSON.stringify(previews)).not.toContain('Orrowen');
});

test('N2 the roll is Potency in dice, and never fewer than 2', () => {
  expect(company(3, call({ chanters: 2 })).whyNot(roll(6, 6))).toBe('This roll takes 5 dice, not 2.');
  expect(company(3, call({ use: 'change' })).view.moment.owed).toBe(2);
});

test('N2 the two highest dice are added', () => {
  const { moment } = company(3, call({ chanters: 1 }), roll(1, 6, 2, 4)).view;
  expect(moment.reckoning).toBe('6 + 4 = 10');
  expect(moment.dice.filter(({ counts }) => counts).map(({ face }) => face)).toEqual([6, 4]);
});

test.each([
  [[3, 3], 'free'],
  [[4, 3], 'angered'],
  [[5, 4], 'angered'],
  [[5, 5], 'even'],
  [[6, 5], 'even'],
  [[6, 6], 'respectful'],
])('N3 a roll of %j leaves the thing %s', (dice, expected) => {
  expect(temper(company(3, call(), roll(...dice, 1)))).toBe(expected);
});

test('N3 a thing that goes free is free of all four uses, and of that caller alone', () => {
  const table = company(3, call(), roll(1, 1, 1));
  for (const use of ['ward', 'command', 'summon', 'change']) {
    expect(table.whyNot(call({ use }))).toMatch(/free of Ana for ever/);
  }
  expect(table.whyNot({ type: 'learnName', caller: 'ana', thing: 'reed' })).toMatch(/already knows/);
  expect(table.whyNot(call({ caller: 'ben' }))).toBeNull();
});

test('N3 two chanters and a vessel summon with 6 dice, and after a 9 with 5', () => {
  const summons = call({ use: 'summon', chanters: 2, writing: 'vessel' });
  const table = company(3, summons, roll(5, 4, 4, 2, 1, 1));
  expect(story(table).at(-1)).toMatch(/Reed came, but was angered/);
  expect(table.play(summons).view.moment.owed).toBe(5);
});

test('N3 the modifier belongs to one caller, and their next attempt uses it up', () => {
  const table = company(3, call(), roll(6, 6, 1));
  expect(potency(call({ caller: 'ben' }), table)).toBe(3);
  expect(potency(call(), table.play(roll(5, 5, 1)))).toBe(4);
  expect(potency(call(), table.play(roll(5, 5, 1, 1)))).toBe(3);
});

test('N3 anger does not pile up, and a calling that is taken back does not spend it', () => {
  const table = company(3, call(), roll(4, 4, 1), call(), roll(4, 4), call(), { type: 'withdraw' });
  expect(potency(call(), table)).toBe(2);
});
