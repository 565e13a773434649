import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { newCampaign, note, playAll, seat, textsOf } from '../support/campaign.ts';

const LINES = [
  'Zoë ran to Łódź',
  '我们看见李明在桥上',
  'Do NOT say "wolf" * twice',
  'وصلت لَيْلى',
  'The miller’s well-wisher',
];
const withLines = () => playAll(newCampaign(), ...LINES.map((text) => note(text)));

/** The newest lines are searched without the index. This gives what was found before they entered it, and after. */
function bothWays(campaign, find) {
  const unindexed = find();
  playAll(campaign, { type: 'batch', actions: Array(64).fill(note('…')) });
  expect(find()).toEqual(unindexed);
  return unindexed;
}

test.each([
  ['zoe', 0],
  ['ZOË lodz', 0],
  ['Zoe\u0308', 0],
  ['李明', 1],
  ['NOT', 2],
  ['"wolf', 2],
  ['wolf*', 2],
  ['not wo', 2],
  ['ليلى', 3],
  ["miller's", 4],
  ['well-wish', 4],
])('“%s” finds its line', (words, index) => {
  const campaign = withLines();
  expect(bothWays(campaign, () => textsOf(campaign, { words }))).toEqual([LINES[index]]);
});

test('operators and columns are only text', () => {
  const campaign = withLines();
  const queries = ['zoe OR wolf', 'words:zoe', '明李', '*', 'NEAR(zoe ran)'];
  expect(bothWays(campaign, () => queries.flatMap((words) => textsOf(campaign, { words })))).toEqual([]);
});

test('whatever is written can be found by itself, and no query throws', async () => {
  const campaign = newCampaign();
  const finds = fc.property(fc.string({ unit: 'grapheme', maxLength: 12 }), (typed) => {
    const text = `moth ${typed}`.trim().normalize();
    playAll(campaign, note(text));
    expect(textsOf(campaign, { words: text })).toContain(text);
  });
  await fc.assert(finds, { seed: 5, numRuns: 300 });
});

test('undone and private lines stay out, and a rewording is what is found', () => {
  const campaign = playAll(newCampaign(), note('a crow'), note('a secret crow', { private: true }), note('no crow'), {
    type: 'undo',
  });
  expect(textsOf(campaign, { words: 'crow', private: false })).toEqual(['a crow']);
  expect(bothWays(campaign, () => textsOf(campaign, { words: 'crow' }))).toEqual(['a crow', 'a secret crow']);
  campaign.amend(() => campaign.log.edit(1, { text: 'a raven' }));
  expect([textsOf(campaign, { words: 'raven' }), textsOf(campaign, { words: 'crow' })]).toEqual([
    ['a raven'],
    ['a secret crow'],
  ]);
  campaign.amend(() => campaign.log.edit(1, { text: '' }));
  expect(textsOf(campaign, { words: 'crow', private: false })).toEqual(['a crow']);
});

test('it filters by character, kind and session', () => {
  const campaign = playAll(newCampaign(), seat('Ana'), seat('Ben'), note('Ana is late'));
  campaign.amend(() => campaign.sessions.end(1));
  playAll(campaign, seat('Cy'), note('Ana is early'));
  const entries = (query) => campaign.log.find(query).map(({ entry }) => entry);
  const queries = [
    { person: 'ben' },
    { words: 'ana', kind: 'note' },
    { words: 'ana', span: campaign.sessions.numbered(1) },
  ];
  expect(bothWays(campaign, () => queries.map(entries))).toEqual([[2], [3, 5], [1, 3]]);
});

test('pages of matches run on across the end of the index', () => {
  const campaign = playAll(newCampaign(), { type: 'batch', actions: Array(70).fill(note('moth')) });
  const ids = (query) => campaign.log.find({ words: 'moth', limit: 4, ...query }).map(({ id }) => id);
  expect([ids({}), ids({ before: 67 }), ids({ after: 62 })]).toEqual([
    [67, 68, 69, 70],
    [63, 64, 65, 66],
    [63, 64, 65, 66],
  ]);
});
