import { expect, test } from '../../support/app.ts';
import { auditAxe, auditTv } from '../../support/audit.ts';

const long = (what, times = 12) => `${what} ${'of the long grey water meadows '.repeat(times)}ends-${what}`;
const SEATS = [...'abcdefgh'];
const FORM = ['Strong', 'Nimble', 'Attractive', 'Cunning'];

/** Fairies with far too many words, each in a form with four blessings, and more in their way than can be shown. */
const crowd = (seats) => [
  ...seats.flatMap((fairy) => [
    { type: 'addFairy', fairy, player: long(`player-${fairy}`, 2) },
    { type: 'setBlessings', fairy, blessings: ['Hardy', 'Attractive', 'Well-Spoken', 'Shapechange', 'Enchant'] },
    {
      type: 'describeFairy',
      fairy,
      ...Object.fromEntries(['name', 'guise', 'curse', 'about'].map((field) => [field, long(`${field}-${fairy}`)])),
    },
  ]),
  { type: 'setMoral', moral: long('moral') },
  { type: 'startScene', world: 'fairy', setting: long('setting') },
  ...seats.flatMap((fairy) => [
    { type: 'correctLuck', fairy, fortune: 20, misfortune: 30 },
    { type: 'cast', fairy, magic: 'Shapechange', fortune: 2, dice: [6, 2, 2, 2, 2] },
    { type: 'keep' },
    { type: 'shape', spell: `form-${fairy}`, level: 4, name: long(`form-${fairy}`), blessings: FORM },
    {
      type: 'addOpponent',
      challenge: `foe-${fairy}`,
      name: long('foe'),
      ratings: { body: 18, mind: 18, magic: 18 },
      track: 99,
    },
  ]),
];

for (const count of [4, 8]) {
  test(`the TV holds ${count} wordy fairies and a pool of 20 dice`, async ({ app }) => {
    await app.open({ game: 'blessings', actions: crowd(SEATS.slice(0, count)) });
    const fits = async (name, text) => {
      await expect(app.tv.locator('.tv')).toContainText(text);
      await app.shot(`crowd-${count}-${name}`);
      await auditTv(app.tv, name);
    };
    await fits('form', 'Magic at work');
    await app.press('c', '1', '1', 'a', ...Array(11).fill('f'));
    await fits('pool', '20 dice');
    await app.press('Enter');
    await app.type('66665555444332211111');
    await app.press('Enter');
    await fits('keeping', 'Or keep');
    await app.press('Enter');
    await fits('shaping', 'Dragon-sized');
    await app.press('0', 'Shift+C');
    await fits('magics', 'The five magics');
    await app.press('Shift+C', 'e');
    await app.type(long('summary'));
    await app.press('Enter');
    await fits('between', 'Between the worlds');
    await app.command('End the tale');
    await app.type(long('ending'));
    await app.press('Control+Enter');
    await fits('ended', 'And its moral was');
  });
}

test('the TV holds the fifteen blessings while the eighth player chooses', async ({ app }) => {
  await app.open({ game: 'blessings', actions: [...crowd(SEATS).slice(0, 22), { type: 'setMoral', moral: 'Share' }] });
  await expect(app.tv.locator('.tv')).toContainText('bending a will');
  await app.shot('crowd-choosing');
  await auditTv(app.tv);
});

test('sheets print on index cards, front and back, and three to a page', async ({ app }) => {
  await app.open({ game: 'blessings', sample: true });
  await app.shot('sample');
  const { pages } = await app.print('cards');
  expect(pages).toHaveLength(8);
  expect(pages[0]).toMatch(/Burdock.*Strong.*Shapechange.*Stubbornness.*Fortune 1/);
  expect(pages[1]).toMatch(/What is borrowed must go home.*A brown bear/);
  expect(pages[6]).toContain('Wicket');
  expect((await app.print('cards', { only: 'Ben' })).pages).toHaveLength(2);
  await app.goTo('Print');
  await app.console.getByLabel('For whom').selectOption({ label: 'Everyone' });
  await app.shot('print', app.console);
  for (const paper of ['A4', 'Letter']) {
    const sheets = await app.print('sheets', { paper });
    expect(sheets.pages).toEqual([
      expect.stringMatching(/Burdock.*Siskin.*Old Mallow/),
      expect.stringContaining('Wicket'),
    ]);
    expect((await app.print('summary', { paper })).pages).toEqual([expect.stringContaining('Roll Some Dice')]);
  }
});

test('long words leave fronts and backs paired, and none is lost', async ({ app }) => {
  const charms = ['one', 'two', 'three'].flatMap((spell) => [
    { type: 'cast', fairy: 'c', magic: 'Enchant', stranger: { rating: 6 }, dice: [6, 2, 2] },
    { type: 'keep' },
    { type: 'shape', spell, level: 1, name: long(`${spell}-c`) },
  ]);
  await app.open({ game: 'blessings', actions: [...crowd(SEATS.slice(0, 3)), ...charms] });
  const cards = await app.print('cards');
  for (const [index, fairy] of ['a', 'b', 'c'].entries()) {
    expect(cards.pages[index * 2]).toMatch(new RegExp(`name-${fairy}.*Misfortune 30`));
    expect(cards.pages[index * 2 + 1]).toMatch(/moral of the long.*continued/);
  }
  const sheets = await app.print('sheets', { paper: 'Letter' });
  expect(sheets.pages[0]).toMatch(/name-a.*name-b.*name-c/);
  for (const { pages } of [cards, sheets]) {
    const text = pages.join('').replaceAll(' ', '');
    for (const field of ['player', 'name', 'guise', 'curse', 'about', 'form', 'three'])
      expect(text).toContain(`ends-${field}-c`);
  }
});

test('a phone shows its player’s sheet as it changes, and none of the GM’s notes', async ({ app }) => {
  await app.open({ game: 'blessings', sample: true });
  const phone = await app.phone('Ana');
  const page = phone.locator('body');
  await expect(page).toContainText('In the shape of a brown bear');
  await expect(page).toContainText('1 Fortune');
  await expect(page).not.toContainText('say sorry');
  await app.command('Follow the moral');
  await app.press('1', 'Enter');
  await expect(page).toContainText('2 Fortune');
  await app.shot('phone', phone);
  await auditAxe(phone, 'the phone');
});
