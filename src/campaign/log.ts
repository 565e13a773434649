import type { StoryLine } from '../engine/story.ts';
import { Failure } from './failure.ts';
import { indexedTags, indexedWords, isMatch, matchFor, termsOf } from './search-terms.ts';
import type { Store } from './store.ts';

/** A story line as it stands now: reworded, starred or left out. */
export interface Line {
  id: number;
  entry: number;
  kind: string;
  people: string[];
  text: string;
  reworded: boolean;
  detail: boolean;
  private: boolean;
  starred: boolean;
  omitted: boolean;
  chapter: string | null;
  scene: string | null;
  result: 'won' | 'lost' | null;
}

/** Entry ids, both included. */
export interface Span {
  first: number;
  last: number;
}

export interface Query {
  words?: string;
  kind?: string;
  person?: string;
  span?: Span;
  /** Line ids, neither included. With `after`, the earliest matches are taken instead of the latest. */
  before?: number;
  after?: number;
  private?: boolean;
  limit?: number;
}

export const END = Number.MAX_SAFE_INTEGER;

/** Lines enter the search index in blocks of this many: one at a time, it would be most of each commit. */
const BLOCK = 64;

type Row = Record<keyof Line, never>;

const COLUMNS = `line.id, entry, kind, people, coalesce(reworded, text) AS text, reworded IS NOT NULL AS reworded,
  detail, audience = 'console' AS private, starred, omitted, chapter, scene, result`;
const LIVE = 'CROSS JOIN entry ON entry.id = line.entry AND NOT undone';

function lineOf(row: Row): Line {
  return {
    ...row,
    people: (JSON.parse(row.people) as unknown[]).map(String),
    reworded: !!row.reworded,
    detail: !!row.detail,
    private: !!row.private,
    starred: !!row.starred,
    omitted: !!row.omitted,
  };
}

/** The story lines and their search index. Its writes belong inside the campaign's transaction. */
export class Log {
  #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  add(entry: number, { kind, people, text, detail, private: secret, mark }: StoryLine): void {
    const id = this.#store.run(
      `INSERT INTO line (entry, kind, people, audience, detail, chapter, scene, result, text)
       VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
      ...[entry, kind, JSON.stringify(people), secret ? 'console' : 'table', detail ? 1 : 0],
      ...[mark?.chapter ?? null, mark?.scene ?? null, mark?.result ?? null, text],
    );
    this.#store.run('INSERT OR IGNORE INTO kind VALUES (?)', kind);
    if (id % BLOCK === 0) this.#index(id - BLOCK, id);
  }

  /** For a file whose lines were put there by an import. */
  indexAll(): void {
    this.#store.run('INSERT INTO kind SELECT DISTINCT kind FROM line');
    this.#index(0, this.#indexed());
  }

  /** Rewording to nothing brings the first words back. */
  edit(id: number, { starred, omitted, text }: { starred?: boolean; omitted?: boolean; text?: string }): void {
    const line = this.one(id);
    const flags = [starred ?? line.starred, omitted ?? line.omitted].map(Number);
    this.#store.run('UPDATE line SET starred = ?, omitted = ? WHERE id = ?', ...flags, id);
    if (text === undefined) return;
    const indexed = id <= this.#indexed();
    if (indexed) this.#index(id - 1, id, 'delete');
    this.#store.run("UPDATE line SET reworded = nullif(nullif(?, ''), text) WHERE id = ?", text, id);
    if (indexed) this.#index(id - 1, id);
  }

  one(id: number): Line {
    const row = this.#store.get<Row>(`SELECT ${COLUMNS} FROM line WHERE id = ?`, id);
    if (!row) throw new Failure('There is no such line in the log.');
    return lineOf(row);
  }

  /** The line that best names an entry, undone or not. */
  naming(entry: number): Line | undefined {
    const rows = this.#store.all<Row>(`SELECT ${COLUMNS} FROM line WHERE entry = ? ORDER BY id`, entry);
    const row = rows.find(({ detail }) => !detail) ?? rows[0];
    return row && lineOf(row);
  }

  /** Matching lines that have not been undone, in the order of play. */
  find(query: Query): Line[] {
    const terms = termsOf(query);
    if (!terms.phrases.length && query.words?.trim()) return [];
    const { first, last } = query.span ?? { first: 0, last: END };
    const after = Math.max(query.after ?? 0, this.#lastUpTo(first - 1));
    const before = Math.min(query.before ?? END, this.#lastUpTo(last) + 1);
    const match = matchFor(terms);
    const found = this.#between(query, after, before, match);
    if (!match) return found;
    const unindexed = this.#between({ private: query.private }, Math.max(after, this.#indexed()), before);
    const all = [...found, ...unindexed.filter((line) => isMatch(terms, line))];
    const { limit = all.length } = query;
    return query.after === undefined ? all.slice(Math.max(0, all.length - limit)) : all.slice(0, limit);
  }

  /** The latest starred lines that the table may see. */
  starred(limit: number): Line[] {
    const sql = `SELECT ${COLUMNS} FROM line ${LIVE}
      WHERE starred AND NOT omitted AND audience = 'table' ORDER BY line.id DESC LIMIT ?`;
    return this.#store.all<Row>(sql, limit).reverse().map(lineOf);
  }

  chapters(): Line[] {
    const sql = `SELECT ${COLUMNS} FROM line ${LIVE} WHERE chapter IS NOT NULL AND audience = 'table' ORDER BY line.id`;
    return this.#store.all<Row>(sql).map(lineOf);
  }

  kinds(): string[] {
    return this.#store.all<{ name: string }>('SELECT name FROM kind').map(({ name }) => name);
  }

  #between(query: Query, after: number, before: number, match = ''): Line[] {
    const id = match ? 'line_search.rowid' : 'line.id';
    const rows = this.#store.all<Row>(
      `SELECT ${COLUMNS} FROM ${match ? `line_search CROSS JOIN line ON line.id = ${id}` : 'line'} ${LIVE}
       WHERE ${match ? 'line_search MATCH ? AND' : ''} ${id} > ? AND ${id} < ? AND (? OR audience = 'table')
       ORDER BY ${id} ${query.after === undefined ? 'DESC' : 'ASC'} LIMIT ?`,
      // FTS5 uses a bound on the row id only when it is an integer, and a JavaScript number binds as a float.
      ...[...(match ? [match] : []), BigInt(after), BigInt(before), query.private ? 1 : 0, query.limit ?? -1],
    );
    return (query.after === undefined ? rows.reverse() : rows).map(lineOf);
  }

  /** The last line that the index has. */
  #indexed(): number {
    const last = this.#store.get<{ id: number | null }>('SELECT max(id) AS id FROM line')!.id ?? 0;
    return last - (last % BLOCK);
  }

  #index(after: number, last: number, command: 'delete' | null = null): void {
    const rows = this.#store.all<Row>(`SELECT ${COLUMNS} FROM line WHERE id > ? AND id <= ?`, after, last);
    for (const { id, kind, people, text } of rows.map(lineOf)) {
      const sql = 'INSERT INTO line_search (line_search, rowid, words, tags) VALUES (?, ?, ?, ?)';
      this.#store.run(sql, command, id, indexedWords(text), indexedTags(kind, people).join(' '));
    }
  }

  #lastUpTo(entry: number): number {
    const sql = 'SELECT id FROM line WHERE entry <= ? ORDER BY entry DESC, id DESC LIMIT 1';
    return this.#store.get<{ id: number }>(sql, entry)?.id ?? 0;
  }
}
