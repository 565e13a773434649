import Sqlite from 'better-sqlite3';
import { copyFileSync, globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { migrate, MIGRATIONS, versionOf } from '../../src/campaign/format.ts';
import { Library } from '../../src/campaign/library.ts';
import { readCampaign } from '../../src/campaign/open.ts';
import { gameOf, games } from '../../src/games/index.ts';
import { folderForTest, newCampaign, playAll, reopen, seat, textsOf } from '../support/campaign.ts';
import { randomPlayer } from '../support/random-player.ts';

const FROZEN = globSync('test/frozen/*.faelight');

test('each game has a frozen campaign in the present format', () => {
  const present = games.map(
    ({ id, migrations }) => `test/frozen/${id}-${MIGRATIONS.length}.${migrations.length + 1}.faelight`,
  );
  expect(FROZEN).toEqual(expect.arrayContaining(present));
});

test.each(FROZEN)('%s opens whole, and plays on', async (frozen) => {
  const file = join(folderForTest(), 'thawed.faelight');
  copyFileSync(frozen, file);
  const stored = new Sqlite(frozen, { readonly: true });
  const lines = stored.prepare('SELECT text FROM line ORDER BY id').pluck().all();
  stored.close();

  const campaign = reopen(file);
  const { game } = campaign;
  expect(lines.length).toBeGreaterThan(40);
  expect(textsOf(campaign)).toEqual(lines);
  const last = campaign.state;
  // Undo reads, checks and shows every state that was ever stored.
  for (const type of ['undo', 'redo'])
    while (campaign.act({ type }).ok) if (type === 'undo') game.views.sheets(campaign.state);
  expect([campaign.state, textsOf(campaign)]).toEqual([last, lines]);
  expect(campaign.head.revision).toBeGreaterThan(2 * campaign.head.entry);

  const nextMove = randomPlayer((await import(`../../src/games/${game.id}/screens/controls.ts`)).controls, 3);
  for (let turn = 0; turn < 30; turn++) playAll(campaign, nextMove(campaign.viewsOf().console).action);
});

test('a migration that fails leaves a whole file of the version before it', () => {
  const db = new Sqlite(':memory:');
  const steps = ['CREATE TABLE a (x)', 'CREATE TABLE b (x); SELECT nonsense'];
  expect(() => migrate(db, steps)).toThrow('nonsense');
  expect([versionOf(db), db.prepare('SELECT name FROM sqlite_schema').pluck().all()]).toEqual([1, ['a']]);
});

/** A closed campaign, and a later release that has one more of these migrations. */
function outdatedBy(migrations, migration) {
  const old = playAll(newCampaign(), seat('Ana'));
  old.close();
  migrations.push(migration);
  onTestFinished(() => void migrations.pop());
  return { file: old.store.file, library: new Library(folderForTest()) };
}

test('an older schema is read without a change, and backed up before it is migrated', () => {
  const { file, library } = outdatedBy(MIGRATIONS, 'CREATE TABLE later (x)');
  const bytes = readFileSync(file);
  const read = readCampaign(file);
  expect(read.store.all('SELECT * FROM later')).toEqual([]);
  read.close();
  expect(readFileSync(file).equals(bytes)).toBe(true);

  const campaign = playAll(library.open(file), seat('Ben'));
  expect(versionOf(campaign.store.db)).toBe(MIGRATIONS.length);
  campaign.close();
  const backup = new Sqlite(library.listing(file).backups[0].file);
  expect(versionOf(backup)).toBe(MIGRATIONS.length - 1);
  backup.close();
});

test('an older state is migrated as it is read, and never rewritten', () => {
  const rename = vi.fn((state) => JSON.parse(JSON.stringify(state).replace('"Ana"', '"Anna"')));
  const { file, library } = outdatedBy(gameOf('geasa').migrations, rename);
  const campaign = playAll(library.open(file), seat('Ben'));
  const players = (entry) => campaign.game.cast(campaign.states.after(entry)).flatMap(({ player }) => player ?? []);
  expect([players(1), players(2)]).toEqual([['Anna'], ['Anna', 'Ben']]);
  const versions = campaign.store.all('SELECT state_version AS version FROM checkpoint').map(({ version }) => version);
  expect(versions).toEqual([versions[0], versions[0] + 1]);
  expect(library.listing(file).backups).toHaveLength(1);
  campaign.close();
});

test('the queries in the manual run', () => {
  const queries = [...readFileSync('docs/file-format.md', 'utf8').matchAll(/```sql\n([^`]+)```/g)];
  const db = new Sqlite(
    FROZEN.find((file) => file.includes('geasa')),
    { readonly: true },
  );
  expect(queries.map(([, query]) => db.prepare(query).all().length > 0)).toEqual([true, true]);
  db.close();
});
