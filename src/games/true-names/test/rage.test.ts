import { expect, test } from 'vitest';
import { FACES } from '../../../engine/dice.ts';
import { afflict, ana, call, company, curse, DAY, lose, potency, roll, story, wait } from './company.ts';

const passion = (id) => ({ type: 'addPassion', who: 'ana', passion: id, text: id });
const cure = (means, worked) => ({ type: 'cure', who: 'ana', by: 'ben', means, worked });
const attack = (stage) => ({ type: 'attack', who: 'ana', stage });
const LEARN_ANA = { type: 'learnName', caller: 'ben', thing: 'ana' };
const fates = (anger, ownDoing) =>
  FACES.map((die) => company(anger, lose(ownDoing), roll(die)).view.moment.outcome.title[0]).join('');

/** How many hours a crisis lasts at each Anger, when its length, if rolled, is a 4. */
function lengths(die) {
  return FACES.map((anger) => {
    const table = company(anger, lose(true), roll(die));
    if (table.view.step === 'duration') table.play(roll(4));
    return table.state.context.roster[0].affliction.until;
  });
}

test('N10 Anger runs from 1 to 6, and only a character has it', () => {
  const set = (who, anger) => company().whyNot({ type: 'setAnger', who, anger });
  expect([set('ana', 1), set('ana', 6)]).toEqual([null, null]);
  for (const anger of [0, 7, 2.5]) expect(set('ana', anger)).toMatch(/from 1 to 6/);
  expect(set('reed', 2)).toMatch(/Only a character/);
});

test('N10 a character holds no more passions than their Anger, which cannot go under them', () => {
  const table = company(2, passion('love'));
  expect(table.whyNot(passion('hate'))).toMatch(/all that Anger 2 allows/);
  expect(table.whyNot({ type: 'setAnger', who: 'ana', anger: 1 })).toMatch(/cannot go under 2/);
  table.play(lose(), roll(6), { type: 'setAnger', who: 'ana', anger: 1 });
  expect(ana(table)).toMatchObject({ anger: 1, passions: [{ text: 'love' }] });
});

test('N11 anger takes over on a die at or under it, as often as the odds said', () => {
  for (const anger of FACES) {
    const provoked = () => company(anger, { type: 'provoke', who: 'ana' });
    const over = FACES.filter((die) => provoked().play(roll(die)).view.moment.outcome.title === 'Anger takes over');
    expect(over).toEqual(FACES.slice(0, anger));
    expect(provoked().view.moment.working.odds[0].chance).toBe(anger / 6);
  }
});

test('N12 the crisis is 2 at Anger 1 to 4 and 3 above, and 3 more for one’s own doing', () => {
  expect(FACES.map((anger) => potency(lose(), company(anger)))).toEqual([2, 2, 2, 2, 3, 3]);
  expect(FACES.map((anger) => potency(lose(true), company(anger)))).toEqual([5, 5, 5, 5, 6, 6]);
});

test('N12 the passion is gone once the die is rolled, and kept if the crisis is taken back', () => {
  expect(ana(company(3, lose(), roll(6))).passions).toEqual([]);
  expect(ana(company(3, lose(), { type: 'withdraw' })).passions).toHaveLength(1);
});

test('N13 a 1 is madness, another roll under the number is depression, and the rest is borne', () => {
  expect([fates(5, false), fates(4, true), fates(5, true)]).toEqual(['MDBBBB', 'MDDDBB', 'MDDDDB']);
  expect(company(5, lose(true)).view.moment.working.odds.map(({ chance }) => chance)).toEqual([1 / 6, 4 / 6, 1 / 6]);
});

test('N13 when the number is 2, a 1 is depression', () => {
  expect(fates(4, false)).toBe('DBBBBB');
});

test('N13 madness replaces a depression, and of two depressions the later end stands', () => {
  expect(ana(company(1, afflict('depression', 999), lose(true), roll(1))).affliction.left).toBe('1 week left');
  expect(ana(company(2, afflict('depression', 2 * DAY), lose(), roll(1))).affliction.left).toBe('2 days left');
});

test('N14 madness lasts a week, or a die of weeks, months or years', () => {
  expect(lengths(1)).toEqual([7, 28, 28, 120, 120, 4 * 365].map((days) => days * DAY));
});

test('N14 a beast is out of play until the madness has run its time', () => {
  const table = company(3, afflict('madness', 10), wait(9));
  for (const action of [call(), curse(), lose(), { type: 'provoke', who: 'ana' }]) {
    expect(table.whyNot(action)).toMatch(/Ana is a beast/);
  }
  expect(table.play(wait(1)).whyNot(call())).toBeNull();
  expect(story(table).at(-1)).toMatch(/Ana came back from the wilds/);
});

test('N14 true love or friendship brings them back without a roll', () => {
  for (const means of ['love', 'friendship']) {
    expect(ana(company(3, afflict('madness'), cure(means))).affliction).toBeNull();
  }
});

test('N14 their true name brings them back when a calling other than a ward works', () => {
  const beast = () => company(3, afflict('madness'), LEARN_ANA);
  const after = (use, ...dice) => ana(beast().play(call({ caller: 'ben', thing: 'ana', use }), roll(...dice)));
  expect(beast().whyNot(cure('name'))).toMatch(/call it and roll/);
  expect(after('summon', 4, 3).affliction).toBeNull();
  expect(after('summon', 3, 3).affliction.kind).toBe('madness');
  expect(after('ward', 6, 6, 6).affliction.kind).toBe('madness');
});

test('N15 depression lasts a die of hours, a day, or a die of days or weeks', () => {
  expect(lengths(2)).toEqual([4, DAY, DAY, 4 * DAY, 4 * DAY, 28 * DAY]);
  expect(story(company(3, afflict('depression', 4), wait(4))).at(-1)).toBe('The depression left Ana.');
});

test('N15 depression takes 5 from the totals of names and curses, and from their odds', () => {
  const table = company(3, afflict('depression'), call({ use: 'command' }));
  expect(table.view.moment.working.odds.map(({ chance }) => chance)).toEqual([35 / 36, 1 / 36, 0, 0]);
  expect(table.play(roll(6, 6)).view.moment.reckoning).toBe('6 + 6 − 5 = 7');
  expect(table.play(curse(), roll(6, 5)).view.curses[0].bearer.id).toBe('ana');
});

test('N15 for other rolls it is a reminder, and changes no die', () => {
  const table = company(3, afflict('depression'), { type: 'provoke', who: 'ana' }, roll(4));
  expect(table.view.moment.outcome.title).toBe('Holds it in');
  expect(ana(table).affliction.label).toBe('Depressed: −5');
});

test('N15 a cure needs the GM’s judgement, and on a failure the character lashes out', () => {
  const table = company(3, afflict('depression'));
  expect(table.whyNot(cure('love'))).toMatch(/a roll that the GM judges/);
  expect(story(table.play(cure('love', false))).at(-1)).toMatch(/Ana lashed out at Ben/);
  expect(table.whyNot(cure('name', true))).toMatch(/does not know the true name/);
  expect(ana(table.play(LEARN_ANA, cure('name', true))).affliction).toBeNull();
  expect(table.view.moment.trueName).toBe('Ember');
});

test('N15 an attack suspends it until the attacker is gone, and significant damage ends it', () => {
  const table = company(3, afflict('depression'), attack('begins'), call(), roll(5, 5, 1));
  expect(table.view.moment.reckoning).toBe('5 + 5 = 10');
  expect(ana(table.play(attack('ends'))).affliction.label).toBe('Depressed: −5');
  expect(table.whyNot(attack('ends'))).toMatch(/not under attack/);
  expect(ana(table.play(attack('wounds'))).affliction).toBeNull();
});
