import type { Database } from 'better-sqlite3';
import { readFileSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { z } from 'zod';
import { explain } from '../engine/schema.ts';
import { BadFile, codeOf, Failure } from './failure.ts';
import { createFile, mustBeFree } from './files.ts';
import { migrate, MIGRATIONS } from './format.ts';
import { campaignIn, readCampaign } from './open.ts';
import { tooNew } from './probe.ts';
import { Store } from './store.ts';

export const MAX_IMPORT_BYTES = 500 * 2 ** 20;

/** Told how much is done, from 0 to 1. */
export type Progress = (done: number) => void;

/** In an order in which each refers only to those before it. The search index is rebuilt instead. */
const TABLES = ['setting', 'head', 'checkpoint', 'entry', 'line', 'session', 'picture'];
const BATCH = 2000;

type Row = Record<string, unknown>;

const exported = z.object({
  format: z.literal('faelight', 'must be "faelight"'),
  version: z.int().min(1),
  tables: z.record(z.enum(TABLES), z.array(z.custom<Row>((row) => typeof row === 'object' && row !== null))),
});

/** The campaign as JSON, a piece at a time, with one row to a line and binary columns in base64. */
export function* exportJson(file: string, progress?: Progress): Generator<string> {
  const campaign = readCampaign(file);
  try {
    const { db } = campaign.store;
    const total = db.prepare(`SELECT ${TABLES.map((table) => `(SELECT count(*) FROM ${table})`).join(' + ')}`);
    const rows = total.pluck().get() as number;
    let done = 0;
    let text = `{"format":"faelight","version":${MIGRATIONS.length},"tables":{`;
    for (const table of TABLES) {
      text += `${table === TABLES[0] ? '' : ','}\n"${table}":[`;
      let comma = '';
      for (const row of db.prepare(`SELECT * FROM ${table} ORDER BY 1`).iterate() as Iterable<Row>) {
        for (const column in row) if (Buffer.isBuffer(row[column])) row[column] = row[column].toString('base64');
        text += `${comma}\n${JSON.stringify(row)}`;
        comma = ',';
        if (++done % BATCH === 0) progress?.(done / rows);
        if (text.length < 2 ** 16) continue;
        yield text;
        text = '';
      }
      text += ']';
    }
    yield `${text}}}\n`;
  } finally {
    campaign.close();
  }
}

/** Makes a new campaign file from an export, or nothing at all. */
export function importJson(json: string, file: string, progress?: Progress): void {
  mustBeFree(file);
  const { version, tables } = readExport(json);
  const fill = (db: Database): void => {
    db.transaction(() => insertRows(db, tables, (done) => progress?.(done * 0.3)))();
    migrate(db);
    db.transaction(() => checkAndIndex(new Store(json, db), (done) => progress?.(0.3 + done * 0.7)))();
  };
  try {
    createFile(file, fill, version);
  } catch (error) {
    if (!/^SQLITE_(CONSTRAINT|MISMATCH|ERROR)/.test(codeOf(error))) throw error;
    throw new Failure(`“${basename(json)}” has a row that no campaign can hold (${(error as Error).message}).`);
  }
}

function readExport(json: string): z.infer<typeof exported> {
  const name = `“${basename(json)}”`;
  const stat = statSync(json, { throwIfNoEntry: false });
  if (!stat) throw new Failure(`There is no file at ${json}.`);
  if (stat.size > MAX_IMPORT_BYTES) throw new Failure(`${name} is larger than the limit of 500 MB for an import.`);
  const bytes = readFileSync(json);
  let input: unknown;
  try {
    input = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw new Failure(`${name} is not UTF-8 text: save it again as UTF-8.`);
    throw new Failure(`${name} is not JSON, or has been cut short (${error.message.split('\n')[0]}).`);
  }
  if (Number((input as Row | null)?.version) > MIGRATIONS.length) throw tooNew(json);
  const parsed = exported.safeParse(input);
  if (!parsed.success) throw new Failure(`${name} is not a Faelight export: ${explain(parsed.error, input)}`);
  return parsed.data;
}

function insertRows(db: Database, tables: Record<string, Row[]>, progress: Progress): void {
  db.exec('DELETE FROM head');
  for (const [index, table] of TABLES.entries()) {
    const columns = db.pragma(`table_info(${table})`) as { name: string; type: string }[];
    const insert = db.prepare(`INSERT INTO ${table} VALUES (${columns.map(() => '?').join()})`);
    for (const row of tables[table]!) {
      const values = columns.map(({ name, type }) => {
        const value = row[name] ?? null;
        if (typeof value === 'string') return type === 'BLOB' ? Buffer.from(value, 'base64') : value;
        if (value === null || typeof value === 'number') return value;
        throw new Failure(`In the export, “${name}” of a row of “${table}” must be text or a number.`);
      });
      insert.run(values);
    }
    progress((index + 1) / TABLES.length);
  }
}

/** Every state is unpacked and checked now, so that an import cannot hide a fault for undo or replay to find. */
function checkAndIndex(store: Store, progress: Progress): void {
  const { states, log, head } = campaignIn(store);
  const entries = store.all<{ id: number; parent: number; undone: number }>('SELECT id, parent, undone FROM entry');
  let standing = 0;
  for (const [index, { id, parent, undone }] of entries.entries()) {
    states.after(id);
    if (!undone) standing = parent === standing ? id : NaN;
    if (index % BATCH === 0) progress((index / entries.length) * 0.8);
  }
  if (standing !== head.entry) throw new BadFile(store.file, 'has moves missing from its history');
  log.indexAll();
}
