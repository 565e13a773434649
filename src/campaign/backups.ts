import Sqlite from 'better-sqlite3';
import { hash, randomUUID } from 'node:crypto';
import { existsSync, readdirSync, rmSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { BadFile, codeOf, plainly } from './failure.ts';
import { EXTENSION, fileNameOf, writeWhole } from './files.ts';
import { inspect } from './open.ts';
import { checkPages, damaged } from './probe.ts';

const NEWEST_KEPT = 10;
const MONTHS_KEPT = 12;

export interface Backup {
  file: string;
  at: number;
}

/** Goes by the campaign's path, since a damaged file may not say whose it is. */
export function backupFolder(data: string, file: string): string {
  return join(data, 'backups', `${fileNameOf(basename(file, EXTENSION))} ${hash('sha256', resolve(file)).slice(0, 8)}`);
}

/** Newest first. */
export function backupsIn(folder: string): Backup[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names
    .map((name) => ({ file: join(folder, name), at: Date.parse(basename(name, EXTENSION).replaceAll('_', ':')) }))
    .filter(({ file, at }) => file.endsWith(EXTENSION) && !Number.isNaN(at))
    .sort((a, b) => b.at - a.at);
}

/** An error as a sentence, which names the latest backup when a file is at fault. */
export function withBackupOffer(error: unknown, data: string): string {
  const [latest] = error instanceof BadFile ? backupsIn(backupFolder(data, error.file)) : [];
  return latest ? `${plainly(error).slice(0, -1)}; its latest backup is ${latest.file}` : plainly(error);
}

/** Writes one complete, checked file, while play goes on. With `suffix` it is a campaign of its own. */
export function copyCampaign(from: string, to: string, { suffix = '', replace = false } = {}): void {
  const write = (draft: string): void => {
    inspect(from, (store) => {
      store.run('VACUUM INTO ?', draft);
      store.close();
    });
    finishCopy(draft, from, suffix);
  };
  writeWhole(to, write, replace);
}

function finishCopy(draft: string, from: string, suffix: string): void {
  const db = new Sqlite(draft);
  try {
    checkPages(db, from);
    if (!suffix) return;
    db.prepare("UPDATE setting SET value = value || ? WHERE key = 'title'").run(suffix);
    db.prepare("UPDATE setting SET value = ? WHERE key = 'id'").run(randomUUID());
  } catch (error) {
    throw codeOf(error).startsWith('SQLITE_CORRUPT') ? damaged(from, 'some of its pages cannot be read') : error;
  } finally {
    db.close();
  }
}

/** Older backups go only once the new one has passed its check. */
export function backUp(file: string, folder: string, at: number): void {
  const name = new Date(at).toISOString().replaceAll(':', '_');
  copyCampaign(file, join(folder, name + EXTENSION), { replace: true });
  for (const old of rotatedOut(backupsIn(folder))) rmSync(old.file, { force: true });
}

/** Keeps the ten newest, and the last of each of the twelve latest months. */
export function rotatedOut(backups: readonly Backup[]): Backup[] {
  const months = Map.groupBy(backups, ({ at }) => new Date(at).toISOString().slice(0, 7));
  const monthly = [...months.values()].slice(0, MONTHS_KEPT).map(([newest]) => newest);
  return backups.slice(NEWEST_KEPT).filter((backup) => !monthly.includes(backup));
}
