import Sqlite from 'better-sqlite3';
import { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { expect, test } from 'vitest';
import { rotatedOut, withBackupOffer } from '../../src/campaign/backups.ts';
import { fileNameOf } from '../../src/campaign/files.ts';
import { Library } from '../../src/campaign/library.ts';
import { createCampaign } from '../../src/campaign/open.ts';
import { gameOf } from '../../src/games/index.ts';
import { folderForTest, note, playAll, reopen, seat, textsOf } from '../support/campaign.ts';

/** A library with one campaign, whose second session has begun. */
async function shelf() {
  const library = new Library(folderForTest());
  const file = library.pathFor('Żar 李明');
  createCampaign(file, gameOf('geasa'), 'Żar 李明');
  const campaign = playAll(library.open(file, expect.unreachable), seat('Ana'), note('The first evening'));
  campaign.amend(() => campaign.sessions.end(1));
  playAll(campaign, seat('Ben'));
  await library.backingUp;
  return { library, file, campaign };
}

const sql = (text) => (file) => new Sqlite(file).exec(text).close();
const overwrite = (from, length) => (file) => writeFileSync(file, readFileSync(file).fill(0x55, from, from + length));

test.each([
  ['truncated', (file) => truncateSync(file, 3 * 4096), /cut short/],
  ['cut inside its header', (file) => truncateSync(file, 40), /cut short/],
  ['empty', (file) => truncateSync(file, 0), /is an empty file/],
  ['a text', (file) => writeFileSync(file, 'Dear diary,'.repeat(50)), /not a Faelight campaign/],
  [
    'another program’s database',
    sql('PRAGMA journal_mode = WAL; PRAGMA application_id = 7'),
    /another program's database/,
  ],
  ['from a newer version', sql('PRAGMA user_version = 999'), /newer version/],
  ['of a newer state', sql('UPDATE checkpoint SET state_version = 99'), /newer version/],
  ['of an unknown game', sql("UPDATE setting SET value = 'chess' WHERE key = 'game'"), /game that this version/],
  ['overwritten in the middle', overwrite(4096, 5 * 4096), /damaged/],
  ['holding a state of junk', sql("UPDATE entry SET state = x'00ff'"), /damaged: the table after move 3/],
  [
    'given a trigger',
    sql('CREATE TRIGGER t AFTER INSERT ON entry BEGIN DELETE FROM line; END'),
    /tables have been altered/,
  ],
])('a file that is %s is named as such, offered a backup, and left as it was', async (_, spoil, cause) => {
  const { library, file, campaign } = await shelf();
  campaign.close();
  const good = await library.duplicate(file, ' (copy)');
  spoil(file);
  const bytes = readFileSync(file);
  const message = await Promise.try(() => library.open(file)).catch((error) => withBackupOffer(error, library.data));
  expect(message).toMatch(cause);
  expect(message).toContain('its latest backup is');
  expect(library.list().find((each) => each.file === good)).toMatchObject({ title: 'Żar 李明 (copy)', fault: null });
  expect(readFileSync(file).equals(bytes)).toBe(true);
  expect(readdirSync(dirname(file)).sort()).toEqual([basename(good), basename(file)].sort());
});

test('a session starts with a backup, which is restored as a campaign of its own', async () => {
  const { library, file, campaign } = await shelf();
  playAll(campaign, note('After the backup'));
  const { backups } = library.listing(file);
  expect(backups).toHaveLength(1);
  const restored = reopen(await library.duplicate(backups[0].file, ' (restored)'));
  expect(textsOf(restored)).toEqual(textsOf(campaign).slice(0, -1));
  expect(restored.settings.id).not.toBe(campaign.settings.id);
  campaign.close();
});

test('rotation keeps the ten newest backups, and the last of each of twelve months', () => {
  const weekly = Array.from({ length: 104 }, (_, week) => ({ at: Date.UTC(2026, 11, 30 - 7 * week) }));
  const gone = rotatedOut(weekly);
  const kept = weekly.filter((each) => !gone.includes(each)).map(({ at }) => new Date(at).toISOString().slice(0, 10));
  expect(kept.slice(9, 12)).toEqual(['2026-10-28', '2026-09-30', '2026-08-26']);
  expect([kept.length, kept.at(-1)]).toEqual([19, '2026-01-28']);
});

test('a campaign goes to the bin and comes back, with its backups', async () => {
  const { library, file, campaign } = await shelf();
  campaign.close();
  const binned = library.discard(file);
  expect([library.list().length, library.binned().length]).toEqual([0, 1]);
  expect(library.listing(library.recover(binned))).toMatchObject({ file, sessions: 2, backups: [expect.anything()] });
});

test.each([
  ['../../etc/passwd', 'etc passwd'],
  ['What? A: "tale"', 'What A tale'],
  ['CON', '_CON'],
  ['...', 'Campaign'],
  ['李明的故事', '李明的故事'],
])('the title %j is the file name %j', (title, name) => {
  expect(fileNameOf(title)).toBe(name);
});
