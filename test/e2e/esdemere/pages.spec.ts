import { turn } from '../../../src/games/esdemere/test/city.ts';
import { expect, test } from '../../support/app.ts';
import { answer, shows } from './steps.ts';

const LONG = 'Her Serene Excellency Maximiliana Wilhelmina of the Seventeen Drowned Staircases';

function crowd(count) {
  return Array.from({ length: count }, (_, seat) => {
    const character = `c${seat}`;
    const fact = (_, at) => ({ type: 'addFact', character, fact: `f${at}`, kind: 'skill', name: LONG, points: 9 });
    return [
      { type: 'addCharacter', character, player: `${LONG} ${seat}`, name: LONG, description: LONG.repeat(5) },
      { type: 'setStats', character, mind: 4, body: 3, spirit: 3 },
      ...Array.from({ length: 12 }, fact),
      ...['a', 'b', 'c'].map((goal) => ({ type: 'addGoal', character, goal, text: LONG.repeat(3) })),
      { type: 'correctExperience', character, positive: 12, negative: 13 },
      { type: 'takeDamage', character, damage: 'hurt', term: 'short', points: 1, name: LONG },
    ];
  }).flat();
}

const wordy = (count) => [
  { type: 'setHouseRules', factPoints: 108 },
  ...crowd(count),
  { type: 'beginEpisode' },
  { type: 'endEpisode' },
  { type: 'beginEpisode', title: LONG },
  { type: 'startScene', title: LONG, setting: LONG.repeat(9) },
];

for (const count of [2, 4, 8]) {
  test(`${count} characters with long names fit the TV`, async ({ app }) => {
    await app.open({ game: 'esdemere', actions: wordy(count) });
    await shows(app, `crowd-${count}`, 'Mother of the Mountains');
  });
}

test('a duel with long words and many points fits the TV', async ({ app }) => {
  const facts = Array.from({ length: 12 }, (_, at) => `f${at}`);
  const duel = [
    { type: 'openConflict', character: 'c0', against: 'c1', stakes: LONG.repeat(5) },
    { type: 'chooseArena', arena: 'debate' },
    { type: 'callFacts', facts, theirFacts: ['f0', 'f1'] },
    ...turn(60, 4),
  ];
  await app.open({ game: 'esdemere', actions: [...wordy(2), ...duel] });
  await shows(app, 'long-choice', 'Either');
  await app.press('1');
  await shows(app, 'long-wager', 'Out of reach');
  await answer(app, '22', '1');
  await shows(app, 'long-reserves', 'in reserve');
  await answer(app, '1');
  await shows(app, 'long-end', 'Earned');
});

test('the sample prints on one page each, on both papers, with no secret', async ({ app }) => {
  await app.open({ game: 'esdemere', sample: true });
  await shows(app, 'sample', 'The highest bonfire');
  for (const paper of ['A4', 'Letter']) {
    const printed = {};
    for (const what of ['sheets', 'blank', 'calendar', 'summary'])
      printed[what] = (await app.print(what, { paper })).pages;
    expect(printed).toEqual({
      sheets: [/Ilse Varrow.*Rusk’s mark/, /Osric Penn/, /Lio Santerre/].map((words) => expect.stringMatching(words)),
      blank: [expect.stringContaining('10 starting points')],
      calendar: [expect.stringMatching(/What the Tide Left.*The Masked Ball/)],
      summary: [expect.stringContaining('Thor Hansen')],
    });
    expect(JSON.stringify(printed)).not.toMatch(/Aubrey|seacocks|betrothal/);
  }
});

test('a long sheet flows on to further pages', async ({ app }) => {
  const description = `${'A very long life. '.repeat(500)}The last word.`;
  await app.open({
    game: 'esdemere',
    actions: [...wordy(1), { type: 'describeCharacter', character: 'c0', description }],
  });
  const { pages } = await app.print('sheets');
  expect(pages.length).toBeGreaterThan(1);
  expect(pages.join(' ')).toMatch(/last word.*Triumph/);
});

test('before anyone has sat down, the calendar and a sheet still print on one page', async ({ app }) => {
  await app.open({ game: 'esdemere' });
  for (const what of ['calendar', 'sheets']) expect((await app.print(what, { paper: 'Letter' })).pages).toHaveLength(1);
});
