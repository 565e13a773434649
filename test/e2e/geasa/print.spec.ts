import { deal, does, elements, roll, spend, support } from '../../../src/games/geasa/test/moves.ts';
import { expect, test } from '../../support/app.ts';

/** 2,000 characters of words that occur nowhere else. */
const answer = (stem) => Array.from({ length: 250 }, (_, at) => `${stem}${String(at).padStart(3, '0')}x`).join(' ');
const long = (...stems) => Object.fromEntries(stems.map((field) => [field, answer(field.slice(0, 3))]));

const NAMES = ['Łucja Żółć-Święcicka', '李明', 'Gęślarz', '月下老人'];
const actions = [
  does('addPlayer', { player: 'ana', name: 'Małgorzata' }),
  does('addPlayer', { player: 'ben', name: '王芳' }),
  does('describePerson', { player: 'ana', name: NAMES[0], ...long('story') }),
  does('describePerson', { player: 'ben', name: NAMES[1] }),
  does('describeFae', { player: 'ana', name: NAMES[2], ...long('who', 'want', 'weakness') }),
  does('describeFae', { player: 'ben', name: NAMES[3] }),
  does('addGoal', { player: 'ana', goal: 'g', ...long('text') }),
  { ...support('ana', 3), ...long('name') },
  { ...deal('ben', 'ana'), ...long('power') },
  deal('ana', 'ben'),
  ...['ana', 'ben'].map(elements),
  does('beginPlay'),
  roll('ana', 123456),
  spend('ben', 'ana', { kind: 'geis', geis: 'g', ...long('action', 'until') }),
  does('startScene'),
  does('addNpp', { npp: 'n', name: 'Żaneta', controller: 'ben', ...long('about') }),
];

function missingFrom({ pages }, names, stems) {
  const text = pages.join('').replaceAll(' ', '');
  return [...names, ...stems.map(answer)].flatMap((each) => each.split(' ')).filter((word) => !text.includes(word));
}

for (const paper of ['A4', 'Letter']) {
  test(`no word of long answers, or of Polish and Chinese names, is lost on ${paper}`, async ({ app }) => {
    await app.open({ game: 'geasa', actions });
    const sheet = await app.print('sheets', { paper, only: 'Małgorzata' });
    expect(sheet.pages.length).toBeGreaterThan(1);
    expect(missingFrom(sheet, NAMES, ['sto', 'who', 'wan', 'wea', 'tex', 'nam', 'pow', 'act', 'unt'])).toEqual([]);
    expect(
      missingFrom(await app.print('geasa', { paper, only: 'Małgorzata' }), [NAMES[0], NAMES[3]], ['act', 'unt']),
    ).toEqual([]);
    expect(missingFrom(await app.print('npps', { paper, only: '王芳' }), ['Żaneta', '王芳'], ['abo'])).toEqual([]);
  });

  test(`each of the sample’s sheets, a blank one and its cards take one page of ${paper}`, async ({ app }) => {
    await app.open({ game: 'geasa', sample: true });
    const { pages } = await app.print('sheets', { paper });
    expect(pages.map((page) => page.split(' ')[0])).toEqual(['Marit', 'Oswin', 'Nell', 'Corvin']);
    for (const [what, words] of Object.entries({
      blank: 'Weakness',
      geasa: 'sing out the hour',
      npps: 'Warden Pike',
    })) {
      expect((await app.print(what, { paper })).pages).toEqual([expect.stringContaining(words)]);
    }
  });
}
