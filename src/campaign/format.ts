import type { Database } from 'better-sqlite3';

/** "FaeL" */
export const APPLICATION_ID = 0x4661654c;

/** The one at index n makes format version n + 1. A released one is never edited: add another. */
export const MIGRATIONS: readonly string[] = [
  `CREATE TABLE setting (key TEXT PRIMARY KEY, value TEXT NOT NULL) STRICT, WITHOUT ROWID;
  CREATE TABLE head (entry INTEGER NOT NULL, revision INTEGER NOT NULL, writes INTEGER NOT NULL,
    moved INTEGER NOT NULL, key TEXT) STRICT;
  INSERT INTO head VALUES (0, 0, 0, 0, NULL);
  CREATE TABLE checkpoint (id INTEGER PRIMARY KEY, state_version INTEGER NOT NULL, state BLOB NOT NULL) STRICT;
  CREATE TABLE entry (
    id INTEGER PRIMARY KEY,
    parent INTEGER NOT NULL CHECK (parent >= 0 AND parent < id),
    checkpoint INTEGER NOT NULL REFERENCES checkpoint,
    undone INTEGER NOT NULL DEFAULT 0 CHECK (undone IN (0, 1)),
    at INTEGER NOT NULL CHECK (at BETWEEN 0 AND 8e15),
    author TEXT,
    key TEXT,
    action TEXT NOT NULL,
    state BLOB NOT NULL
  ) STRICT;
  CREATE INDEX entry_undone ON entry (parent) WHERE undone;
  CREATE INDEX entry_key ON entry (key) WHERE key IS NOT NULL;
  CREATE TABLE line (
    id INTEGER PRIMARY KEY,
    entry INTEGER NOT NULL REFERENCES entry,
    kind TEXT NOT NULL,
    people TEXT NOT NULL CHECK (json_type(people) = 'array'),
    audience TEXT NOT NULL CHECK (audience IN ('table', 'console')),
    detail INTEGER NOT NULL,
    chapter TEXT,
    scene TEXT,
    result TEXT CHECK (result IN ('won', 'lost')),
    text TEXT NOT NULL,
    reworded TEXT,
    starred INTEGER NOT NULL DEFAULT 0,
    omitted INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  CREATE INDEX line_entry ON line (entry);
  CREATE INDEX line_starred ON line (id) WHERE starred;
  CREATE INDEX line_chapter ON line (id) WHERE chapter IS NOT NULL;
  CREATE TABLE kind (name TEXT PRIMARY KEY) STRICT, WITHOUT ROWID;
  CREATE VIRTUAL TABLE line_search USING fts5 (words, tags, content='', columnsize=0, prefix='1', tokenize='ascii');
  CREATE TABLE session (
    first INTEGER PRIMARY KEY,
    title TEXT NOT NULL DEFAULT '',
    started INTEGER NOT NULL CHECK (started BETWEEN 0 AND 8e15),
    ended INTEGER
  ) STRICT;
  CREATE TABLE picture (hash TEXT PRIMARY KEY, mime TEXT NOT NULL, bytes BLOB NOT NULL) STRICT;`,
];

export function versionOf(db: Database): number {
  return db.pragma('user_version', { simple: true }) as number;
}

/** Each step commits together with its version, so a crash leaves a whole file of one version or the next. */
export function migrate(db: Database, migrations: readonly string[] = MIGRATIONS): void {
  while (versionOf(db) < migrations.length) {
    db.transaction(() => {
      // Read again under the lock, in case another program got here first.
      const version = versionOf(db);
      if (version >= migrations.length) return;
      db.exec(migrations[version]!);
      db.pragma(`application_id = ${APPLICATION_ID}`);
      db.pragma(`user_version = ${version + 1}`);
    }).immediate();
  }
}
