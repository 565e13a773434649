import Sqlite, { type Database } from 'better-sqlite3';
import { randomUUID } from 'node:crypto';
import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Failure } from './failure.ts';
import { migrate, MIGRATIONS } from './format.ts';

export const EXTENSION = '.faelight';

/** A title as a file name that every system accepts, in any script. */
export function fileNameOf(title: string): string {
  const plain = [...title.replace(/[\p{Cc}<>:"/\\|?*]+/gu, ' ').replace(/\s+/g, ' ')].slice(0, 50).join('');
  const name = plain.replace(/^[. ]+|[. ]+$/g, '') || 'Campaign';
  return /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(name) ? `_${name}` : name;
}

export function freePath(folder: string, title: string): string {
  for (let n = 1; ; n++) {
    const file = join(folder, `${fileNameOf(title)}${n > 1 ? ` ${n}` : ''}${EXTENSION}`);
    if (!existsSync(file)) return file;
  }
}

export function mustBeFree(file: string): void {
  if (existsSync(file)) throw new Failure(`${file} already exists, and is left as it is: choose another name.`);
}

/** Has `write` make the file under another name first, so that `file` is either whole or not there. */
export function writeWhole(file: string, write: (draft: string) => void, replace = false): void {
  if (!replace) mustBeFree(file);
  mkdirSync(dirname(file), { recursive: true });
  const draft = join(dirname(file), `.${randomUUID()}.part`);
  try {
    write(draft);
    const descriptor = openSync(draft, 'r+');
    fsyncSync(descriptor);
    closeSync(descriptor);
    if (!replace) mustBeFree(file);
    // SQLite would apply the log of an earlier file of this name to the new one.
    for (const suffix of ['-wal', '-shm']) rmSync(file + suffix, { force: true });
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Makes a campaign file of some format version, and has `fill` write its first rows. */
export function createFile(file: string, fill: (db: Database) => void, version = MIGRATIONS.length): void {
  writeWhole(file, (draft) => {
    const db = new Sqlite(draft);
    try {
      // Nobody sees the draft until it is synced whole.
      db.pragma('synchronous = OFF');
      db.pragma('journal_mode = MEMORY');
      migrate(db, MIGRATIONS.slice(0, version));
      fill(db);
    } finally {
      db.close();
    }
  });
}
