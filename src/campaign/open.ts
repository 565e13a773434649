import Sqlite, { type Database } from 'better-sqlite3';
import { randomUUID } from 'node:crypto';
import { resolve } from 'node:path';
import type { Game } from '../engine/game.ts';
import { listed } from '../engine/words.ts';
import { gameOf, games } from '../games/index.ts';
import { Campaign } from './campaign.ts';
import { BadFile, codeOf, Failure } from './failure.ts';
import { createFile } from './files.ts';
import { migrate, MIGRATIONS, versionOf } from './format.ts';
import { checkHeader, checkPages, checkSchema, damaged, sizeOf } from './probe.ts';
import { readSettings } from './settings.ts';
import { Store } from './store.ts';

// Larger files are checked off the main thread, with each backup, so that opening costs the same at any size.
const CHECKED_ON_OPENING = 2 * 2 ** 20;

export function mustKnow(id: string): Game {
  const game = gameOf(id);
  if (!game)
    throw new Failure(
      `There is no game called “${id}”: choose ${listed(
        games.map((each) => each.id),
        'or',
      )}.`,
    );
  return game;
}

export function describeCampaign(db: Database, game: Game, title: string): void {
  const insert = db.prepare('INSERT INTO setting VALUES (?, ?)');
  for (const row of Object.entries({ id: randomUUID(), game: game.id, title })) insert.run(...row);
}

export function createCampaign(file: string, game: Game, title: string): void {
  createFile(file, (db) => describeCampaign(db, game, title));
}

/** Runs `read` on a file that is known to be ours, and closes it if that fails. Not a byte is written. */
export function inspect<T>(file: string, read: (store: Store) => T): T {
  checkHeader(file);
  let store: Store | undefined;
  try {
    // Only a writer can roll back the journal that a crash leaves while the file changes mode.
    store = Store.connect(file, !sizeOf(`${file}-journal`));
    checkSchema(store.db, file);
    return read(store);
  } catch (error) {
    store?.close();
    throw /^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error)) ? damaged(file, 'some of its pages cannot be read') : error;
  }
}

export function campaignIn(store: Store): Campaign {
  const id = readSettings(store).game;
  const game = gameOf(id);
  if (!game) throw new BadFile(store.file, 'is for a game that this version of Faelight does not have');
  const campaign = new Campaign(store, game);
  try {
    campaign.viewsOf();
  } catch {
    throw damaged(store.file, 'its table does not add up');
  }
  return campaign;
}

/** An older format is migrated in memory, so reading never changes a file. */
function upToDate(store: Store): Store {
  if (versionOf(store.db) === MIGRATIONS.length) return store;
  const bytes = store.db.serialize();
  store.close();
  // A database in memory cannot be in WAL mode.
  const copy = new Sqlite(bytes.fill(1, 18, 20));
  migrate(copy);
  return new Store(store.file, copy);
}

/** Opens a campaign to read, even while another program plays it. It sees one moment throughout. */
export function readCampaign(file: string): Campaign {
  return inspect(resolve(file), (found) => {
    const store = upToDate(found);
    store.db.exec('BEGIN');
    return campaignIn(store);
  });
}

/** Opens a campaign to play, once it has been read without fault. */
export function openCampaign(path: string, beforeMigrating: (file: string) => void): Campaign {
  const file = resolve(path);
  const outdated = inspect(file, (store) => {
    if (sizeOf(file) <= CHECKED_ON_OPENING) checkPages(store.db, file);
    const older = versionOf(store.db) < MIGRATIONS.length;
    const campaign = campaignIn(upToDate(store));
    const sql = 'SELECT state_version AS version FROM checkpoint ORDER BY id DESC LIMIT 1';
    const version = campaign.store.get<{ version: number }>(sql)?.version ?? Infinity;
    campaign.close();
    return older || version <= campaign.game.migrations.length;
  });
  if (outdated) beforeMigrating(file);
  const store = Store.connect(file, false);
  try {
    store.tryWriting();
    return campaignIn(store);
  } catch (error) {
    store.close();
    throw error;
  }
}
