import { expect, test } from '../../support/app.ts';
import { auditAxe, auditTv } from '../../support/audit.ts';

const LONG = 'and the long road wound on past the salt and the thorn and the drowned bell '.repeat(4);
const EIGHT = [0, 1, 2, 3, 4, 5, 6, 7];
const GRAVE = { authority: 'supreme', outrage: 'heinous', hurt: 3, effect: 'inconvenient', duration: 'week' };

const CROWD = [
  ...EIGHT.flatMap((n) => [
    { type: 'addCharacter', who: `c${n}`, name: `Wilhelmina Featherstonehaugh ${n}`, anger: 6, about: LONG },
    ...EIGHT.slice(2).map((p) => ({ type: 'addPassion', who: `c${n}`, passion: `p${p}`, text: LONG })),
    { type: 'addBeing', who: `s${n}`, kind: 'spirit', name: `The Old Woman under the Hill ${n}`, trueName: LONG },
    { type: 'learnName', caller: `c${n}`, thing: 's0' },
  ]),
  { type: 'openScene', title: LONG, setting: LONG },
  ...EIGHT.flatMap((n) => [
    {
      type: 'layCurse',
      curse: `k${n}`,
      caster: 'c0',
      victim: `s${n}`,
      authority: 'dead',
      duration: 'year',
      text: LONG,
    },
    { type: 'roll', dice: [4, 4] },
    { type: 'roll', dice: [1] },
  ]),
  { type: 'correctAffliction', who: 'c0', affliction: { kind: 'depression', hours: 1001 } },
  { type: 'correctAffliction', who: 'c7', affliction: { kind: 'madness', hours: 1001 } },
  { type: 'narrate', text: `${LONG} to the end` },
];

async function fits(app, name, words) {
  await expect(app.tv.locator('.room')).toContainText(words);
  await auditTv(app.tv, name);
  await app.shot(name);
}

test('eight characters with long words fit the TV, and lose none on paper', async ({ app }) => {
  await app.open({ game: 'true-names', actions: CROWD });
  await fits(app, 'crowd', 'True names');
  await app.press('g');
  await fits(app, 'crowd-grimoire', 'The grimoire');
  await app.press('Shift+C');
  await fits(app, 'crowd-curses', 'The curses');
  await app.press('Shift+C');

  await app.press('t', '1', '1', '1', '1', '1', '1', '3', 'Enter');
  await app.type(LONG);
  await app.press('Enter');
  await fits(app, 'crowd-called', 'take off 5 for depression');
  await app.type('666666666');
  await app.press('Enter');
  await fits(app, 'crowd-answered', '6 + 6 − 5 = 7');

  await app.press('c', '2', '1', '4', '2', '3', '3', '3', '4', '5', '6', '7', '8', '9', 'i');
  await fits(app, 'crowd-weighing', /Unwronged.*Potency 10/s);
  await app.press('Enter');
  await app.type(LONG);
  await app.press('Control+Enter');
  await fits(app, 'crowd-cursing', 'Add the two highest');
  await app.type('6666666666');
  await app.press('Enter');
  await fits(app, 'crowd-mishap', 'Roll for a mishap');
  await app.press('5', 'Enter');
  await fits(app, 'crowd-cursed', 'Goes too far');

  const { pages } = await app.print('sheets', { only: 'Wilhelmina Featherstonehaugh 0' });
  // Who they are, six passions, one true name and eight curses.
  expect(pages.join(' ').match(/drowned/g)).toHaveLength(4 * 16);
  await app.press('h', 'y', 'Enter');
  await fits(app, 'crowd-time', 'A year');
});

test('the strongest curse has room for its fifteen dice', async ({ app }) => {
  const curse = { type: 'layCurse', curse: 'k', caster: 'c1', victim: 's1', circumstances: ['written', 'ironic'] };
  await app.open({ game: 'true-names', actions: [...CROWD, { ...curse, ...GRAVE, text: LONG }] });
  await fits(app, 'fifteen', '15 dice');
  await app.type('661234512345123');
  await app.press('Enter', '1', 'Enter');
  await fits(app, 'fifteen-rolled', 'Goes too far');
  await expect(app.tv.getByText('Mishap: The caster is judged')).toBeVisible();
});

test('a short grimoire gives each entry a plate, however long its words', async ({ app }) => {
  const gone = EIGHT.slice(3).map((n) => ({ type: 'depart', who: `s${n}` }));
  await app.open({ game: 'true-names', actions: [...CROWD, ...gone] });
  await app.press('g');
  await fits(app, 'plates-grimoire', 'and 4 more');
  await app.press('Shift+C');
  await fits(app, 'plates-curses', 'Mishap');
});

test('the sample prints a page for each player, and a grimoire', async ({ app }) => {
  await app.open({ game: 'true-names', sample: true });
  await app.press('Escape');
  await fits(app, 'sample', 'Orrowen');
  await auditAxe(app.console, 'the console');
  await auditAxe(app.tv, 'the TV');
  await app.console.setViewportSize({ width: 640, height: 360 });
  expect(await app.console.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(640);
  await app.console.getByRole('region', { name: 'The ledger of names' }).scrollIntoViewIfNeeded();
  await app.shot('zoomed', app.console);
  await app.console.setViewportSize({ width: 1280, height: 720 });
  await app.press('Enter');
  await fits(app, 'sample-scene', 'May every cup you lift be brine');
  await app.press('g');
  await fits(app, 'sample-grimoire', 'Who knows which name');
  await app.press('Shift+C');
  await fits(app, 'sample-curses', 'Laid by Isaude');

  for (const paper of ['A4', 'Letter']) {
    const { pages } = await app.print('sheets', { paper });
    expect(pages).toHaveLength(4);
    expect(pages[0]).toMatch(/Isaude.*Orrowen.*May every cup/);
    expect(pages[0]).not.toContain('Ithkarra');
    const grimoire = await app.print('grimoire', { paper });
    expect(grimoire.pages).toHaveLength(2);
    expect(grimoire.pages[0]).toContain('Small-Bell-Far-Off');
    expect(grimoire.pages[1]).toContain('Thorns spring up');
  }
  expect((await app.print('summary')).pages).toHaveLength(1);
});

test('one-screen mode hides a true name while it is being fixed', async ({ app }) => {
  await app.open({ game: 'true-names', sample: true });
  await app.press('Escape');
  await app.command('one-screen');
  await app.press('w', '1', '1');
  await expect(app.prompt).toContainText('The words about Isaude');
  await app.shot('one-screen');
  await expect(app.prompt.getByLabel('True name', { exact: true })).toHaveCSS('-webkit-text-security', 'disc');
  await expect(app.console.locator('body')).not.toContainText('Clay-That-Remembers');
});

test('a phone shows its player’s sheet, and a true name only once it is called', async ({ app }) => {
  await app.open({
    game: 'true-names',
    actions: [
      { type: 'addCharacter', who: 'wren', name: 'Wren', player: 'Noor', anger: 3, trueName: 'Small-Bell' },
      { type: 'addPassion', who: 'wren', passion: 'goat', text: 'The last goat from home' },
      { type: 'addBeing', who: 'wind', kind: 'spirit', name: 'the White Wind', trueName: 'Ithkarra' },
      { type: 'learnName', caller: 'wren', thing: 'wind' },
      { type: 'layCurse', curse: 'k', caster: 'wind', victim: 'wren', authority: 'earth', duration: 'week' },
      { type: 'roll', dice: [5, 5] },
      { type: 'correctAffliction', who: 'wren', affliction: { kind: 'depression', hours: 5 } },
    ],
  });
  const phone = await app.phone('Noor');
  await expect(phone.locator('body')).toContainText(/Depressed.*last goat.*Secret until it is called.*Curses on you/s);
  expect(await phone.content()).not.toMatch(/Ithkarra|Small-Bell/);
  await auditAxe(phone, 'the phone');
  await app.shot('phone', phone);
  await app.press('t', '1', 'Enter', 'Enter', 'Enter');
  await expect(phone.locator('body')).toContainText('Ithkarra');
});
