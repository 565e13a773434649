import { globSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { games } from '../../src/games/index.ts';
import { folderForTest, note, readJsonl, seat } from '../support/campaign.ts';
import { faelight, jsonl, playInto, serve } from '../support/command.ts';

function play(input, folder = folderForTest()) {
  const { status, stdout } = faelight(folder, ['play', 'mój plik 李.faelight', '--game', 'geasa'], input);
  expect(status).toBe(0);
  return stdout.split('\n').flatMap((line) => (line ? JSON.parse(line) : []));
}

test.each(globSync('test/cases/geasa/*.jsonl'))('%s passes through the real write path', (file) => {
  const cases = readJsonl(file);
  const answers = play(jsonl(cases.map(({ action }) => action)));
  expect(answers).toMatchObject(
    cases.map(({ ok, view }) => (ok ? { ok, view } : { ok, reason: expect.stringMatching(/\w \w/) })),
  );
});

test('play goes on after a bad line, and a list saved on Windows reads as a clean one', () => {
  const lines = [
    JSON.stringify(seat('Ana')),
    '{oops',
    'null',
    '{"type":"dance"}',
    `"${'x'.repeat(2 ** 20)}"`,
    JSON.stringify(seat('Ben')),
  ];
  const answers = play(lines.join('\n'));
  expect(answers.map(({ reason }) => reason)).toEqual([
    undefined,
    expect.stringContaining('not JSON'),
    expect.stringContaining('wrong shape'),
    'This game has no action called "dance".',
    expect.stringContaining('limit of 1 MB'),
    undefined,
  ]);
  expect(play(`\ufeff${lines.join('\r\n \r\n')}\r\n\r\n`)).toEqual(answers);
});

test('an id is the same however its accents were typed', () => {
  const answers = play(jsonl([seat('Zoë'), { type: 'describePerson', player: ' zoe\u0308', name: 'Marit' }]));
  expect(answers.map(({ ok }) => ok)).toEqual([true, true]);
});

test.each(games)('the sample of $id is written, shown, told, exported and imported', ({ id, sampleTitle }) => {
  const folder = folderForTest();
  const run = (...args) => faelight(folder, args).stdout;
  run('demo', 'a.faelight', '--game', id);
  expect(run('recap', 'a.faelight')).toContain(`# ${sampleTitle}`);
  expect(run('recap', 'a.faelight', '--format', 'html', '--session', '1')).toMatch(/^<!doctype html>[^]*<svg/);
  writeFileSync(join(folder, 'a.json'), run('export', 'a.faelight'));
  run('import', 'a.json', 'b.faelight');
  expect(run('export', 'b.faelight')).toBe(readFileSync(join(folder, 'a.json'), 'utf8'));
  expect(JSON.parse(run('show', 'b.faelight'))).toEqual(JSON.parse(run('show', 'a.faelight')));
  expect(readdirSync(folder).sort()).toEqual(['a.faelight', 'a.json', 'b.faelight']);
});

test('reading commands work on an open campaign, and keep private notes out unless asked', async () => {
  const folder = folderForTest();
  playInto(folder, 'a.faelight', 'geasa', [seat('Ana')]);
  const server = await serve(folder, { file: 'a.faelight' });
  playInto(folder, 'a.faelight', 'geasa', [note('Zoë waits'), note('Zoë is the thief', { private: true })]);
  const run = (...args) => faelight(folder, args).stdout;
  const [open, secret] = [[], ['--private']].map((flag) => [
    run('search', 'a.faelight', 'zoe', ...flag),
    run('recap', 'a.faelight', ...flag),
  ]);
  await server.stop();
  expect(open).toEqual(['Zoë waits\n', expect.not.stringContaining('thief')]);
  expect(secret).toEqual(['Zoë waits\nZoë is the thief\n', expect.stringContaining('thief')]);
});

test.each([
  [['show', 'missing.faelight'], /does not exist/],
  [['play', 'missing.faelight'], /add --game/],
  [['play', 'a.faelight', '--game', 'esdemere'], /campaign of Geasa/],
  [['demo', 'a.faelight', '--game', 'geasa'], /already exists/],
  [['demo', 'b.faelight', '--game', 'chess'], /no game called/],
  [['recap', 'a.faelight', '--session', '9'], /no session 9/],
  [['recap', 'a.faelight', '--format', 'doc'], /md, html/],
  [['serve', '--port', 'x'], /whole number/],
  [['import', 'missing.json', 'b.faelight'], /no file/],
  [['missing.faelight'], /does not exist/],
])('%j fails with one line that names the cause', (args, cause) => {
  const folder = folderForTest();
  playInto(folder, 'a.faelight', 'geasa', []);
  const { status, stdout, stderr } = faelight(folder, args);
  expect([status, stdout, stderr.trim().split('\n')]).toEqual([1, '', [expect.stringMatching(cause)]]);
});

test.each(['serve', 'play', 'show', 'demo', 'recap', 'search', 'export', 'import'])('%s has help', (name) => {
  expect(faelight(folderForTest(), [name, '--help']).stdout).toContain(`Usage: faelight ${name}`);
});
