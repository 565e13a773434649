import Sqlite, { type Database } from 'better-sqlite3';
import { closeSync, openSync, readSync, statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { BadFile, Failure } from './failure.ts';
import { APPLICATION_ID, MIGRATIONS, migrate, versionOf } from './format.ts';

export function sizeOf(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.size ?? 0;
}

export function damaged(file: string, how: string): BadFile {
  return new BadFile(file, `is damaged: ${how}`);
}

export function tooNew(file: string): BadFile {
  return new BadFile(file, 'was saved by a newer version of Faelight: update Faelight to open it');
}

/**
 * Reads the first hundred bytes without SQLite, which would leave files beside a stranger's database, and opens
 * a truncated one without complaint.
 */
export function checkHeader(file: string): void {
  const stat = statSync(file, { throwIfNoEntry: false });
  if (!stat) throw new BadFile(file, `does not exist in ${dirname(file)}`);
  if (!stat.isFile()) throw new Failure(`“${basename(file)}” is a folder, not a campaign file.`);
  if (stat.size === 0) throw new BadFile(file, 'is an empty file, not a campaign');
  // Closing any descriptor of a file drops this process's locks on it, so one that may be open is left to SQLite.
  if (statSync(`${file}-shm`, { throwIfNoEntry: false })) return;

  const header = Buffer.alloc(100);
  const descriptor = openSync(file, 'r');
  readSync(descriptor, header);
  closeSync(descriptor);
  if (!'SQLite format 3\0'.startsWith(header.toString('latin1', 0, Math.min(16, stat.size)))) {
    throw new BadFile(file, 'is not a Faelight campaign, or its start has been overwritten');
  }
  if (stat.size < header.length) throw damaged(file, 'it has been cut short');
  checkMarks(file, header.readInt32BE(68), header.readInt32BE(60));
  const expected = header.readUInt16BE(16) * header.readUInt32BE(28);
  if (stat.size < expected && !sizeOf(`${file}-wal`)) {
    throw damaged(file, `it has been cut short, to ${stat.size} of its ${expected} bytes`);
  }
}

function checkMarks(file: string, application: number, version: number): void {
  if (application !== APPLICATION_ID) {
    throw new BadFile(file, "is another program's database, not a Faelight campaign");
  }
  if (version > MIGRATIONS.length) throw tooNew(file);
}

const schemas = new Map<number, string>();

// People may add their own views and indexes. A trigger would run inside our writes.
function schemaOf(db: Database, names?: string[]): string {
  const rows = db.prepare('SELECT type, name, sql FROM sqlite_schema ORDER BY name').raw().all() as string[][];
  const ours = ([type, name]: string[]): boolean =>
    type === 'trigger' || (!/^(line_search_|sqlite_)/.test(name!) && (names?.includes(name!) ?? true));
  return JSON.stringify(rows.filter(ours));
}

/** Refuses a file whose tables are not the ones that its version promises. */
export function checkSchema(db: Database, file: string): void {
  const version = versionOf(db);
  checkMarks(file, db.pragma('application_id', { simple: true }) as number, version);
  if (!schemas.has(version)) {
    const model = new Sqlite(':memory:');
    migrate(model, MIGRATIONS.slice(0, version));
    schemas.set(version, schemaOf(model));
    model.close();
  }
  const expected = schemas.get(version)!;
  const names = (JSON.parse(expected) as string[][]).map(([, name]) => name!);
  if (version < 1 || schemaOf(db, names) !== expected) throw damaged(file, 'its tables have been altered');
}

/** Reads every page, so it takes time in step with the file's size. */
export function checkPages(db: Database, file: string): void {
  if (db.pragma('quick_check(1)', { simple: true }) !== 'ok') throw damaged(file, 'some of its pages cannot be read');
}
