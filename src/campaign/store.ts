import Sqlite, { type Database, type Statement } from 'better-sqlite3';
import { existsSync } from 'node:fs';
import { codeOf, Failure } from './failure.ts';
import { migrate, MIGRATIONS, versionOf } from './format.ts';

const CANNOT_WRITE = /^SQLITE_(READONLY|CANTOPEN|FULL|IOERR|BUSY)/;

/** One connection to a campaign file, with its prepared statements. */
export class Store {
  readonly file: string;
  db: Database;
  #statements = new Map<string, Statement>();
  #transaction?: (work: () => unknown) => unknown;
  #writable = false;

  constructor(file: string, db: Database) {
    this.file = file;
    this.db = db;
  }

  static connect(file: string, readonly: boolean): Store {
    return new Store(file, connection(file, readonly));
  }

  /** For a file that `createFile` is still making, and will sync once at the end. */
  static draft(db: Database): Store {
    const store = new Store(db.name, db);
    store.#writable = true;
    return store;
  }

  get<Row>(sql: string, ...values: unknown[]): Row | undefined {
    return this.#prepared(sql).get(...values) as Row | undefined;
  }

  all<Row>(sql: string, ...values: unknown[]): Row[] {
    return this.#prepared(sql).all(...values) as Row[];
  }

  /** Returns the id of the row that was last inserted. */
  run(sql: string, ...values: unknown[]): number {
    return Number(this.#prepared(sql).run(...values).lastInsertRowid);
  }

  /** Readies the file for play if it can be written. If it cannot, it can still be read, and each write tries again. */
  tryWriting(): void {
    try {
      this.#startWriting();
    } catch (error) {
      if (!CANNOT_WRITE.test(codeOf(error)) || versionOf(this.db) < MIGRATIONS.length) throw error;
    }
  }

  /** Runs `work` as one transaction, which is on the disk when this returns. */
  write<T>(work: () => T): T {
    // SQLite would go on writing to a deleted file, and the evening would vanish on closing.
    if (!existsSync(this.file)) {
      throw new Failure(`That was not saved: ${this.file} has been moved or deleted. Put it back, or save a copy.`);
    }
    if (!this.#writable) {
      // A connection that was made to a read-only file stays read-only.
      const fresh = connection(this.file, false);
      this.db.close();
      this.db = fresh;
      this.#statements.clear();
      this.#transaction = undefined;
      this.#startWriting();
    }
    this.#transaction ??= this.db.transaction((inside: () => unknown) => inside()).immediate;
    return this.#transaction(work) as T;
  }

  close(): void {
    if (!this.db.open) return;
    try {
      // Leaves one file. It fails while another program has the campaign open, and that one then does it.
      this.db.pragma('busy_timeout = 0');
      if (this.#writable) this.db.pragma('journal_mode = DELETE');
    } catch (error) {
      if (!CANNOT_WRITE.test(codeOf(error))) throw error;
    } finally {
      this.db.close();
    }
  }

  #startWriting(): void {
    this.db.pragma('fullfsync = ON');
    this.db.pragma('journal_mode = WAL');
    this.db.pragma('synchronous = FULL');
    migrate(this.db);
    // A file left in WAL mode answers the pragmas above even when it is read-only.
    this.db.exec('BEGIN IMMEDIATE; ROLLBACK');
    this.#writable = true;
  }

  #prepared(sql: string): Statement {
    let statement = this.#statements.get(sql);
    if (!statement) this.#statements.set(sql, (statement = this.db.prepare(sql)));
    return statement;
  }
}

function connection(file: string, readonly: boolean): Database {
  const db = new Sqlite(file, { readonly, fileMustExist: true, timeout: 2000 });
  db.pragma('trusted_schema = OFF');
  return db;
}
