import { Failure } from './failure.ts';
import { END, type Span } from './log.ts';
import type { Store } from './store.ts';

const IDLE_MS = 6 * 60 * 60 * 1000;

/** An evening of play: the entries from its `first` up to the next session's. So merging moves no entry. */
export interface Session extends Span {
  number: number;
  title: string;
  started: number;
  ended: number | null;
}

export class Sessions {
  #store: Store;

  constructor(store: Store) {
    this.#store = store;
  }

  all(): Session[] {
    return this.#store.all<Session>(
      `SELECT row_number() OVER (ORDER BY first) AS number, first, title, started, ended,
         coalesce(lead(first) OVER (ORDER BY first) - 1, ${END}) AS last
       FROM session ORDER BY first`,
    );
  }

  latest(): Session | undefined {
    return this.#store.get<Session>(
      `SELECT (SELECT count(*) FROM session) AS number, first, ${END} AS last, title, started, ended
       FROM session ORDER BY first DESC LIMIT 1`,
    );
  }

  numbered(number: number): Session {
    const all = this.all();
    const session = all[number - 1];
    if (!session) throw new Failure(`There is no session ${number}: this campaign has ${all.length}.`);
    return session;
  }

  start(first: number, at: number): void {
    this.#store.run('INSERT INTO session (first, started) VALUES (?, ?)', first, at);
  }

  end(at: number, title?: string): void {
    const latest = this.latest();
    if (!latest) throw new Failure('No session has started yet.');
    const sql = 'UPDATE session SET ended = coalesce(ended, ?), title = ? WHERE first = ?';
    this.#store.run(sql, at, title ?? latest.title, latest.first);
  }

  /** Takes back the end of the latest session. */
  reopen(): void {
    this.#store.run('UPDATE session SET ended = NULL WHERE first = (SELECT max(first) FROM session)');
  }

  retitle(number: number, title: string): void {
    this.#store.run('UPDATE session SET title = ? WHERE first = ?', title, this.numbered(number).first);
  }

  /** Joins a session to the one before it. */
  merge(number: number): void {
    if (number < 2) throw new Failure('The first session has none before it to join.');
    const [earlier, later] = [this.numbered(number - 1), this.numbered(number)];
    const title = [earlier.title, later.title].filter(Boolean).join(' / ');
    this.#store.run('DELETE FROM session WHERE first = ?', later.first);
    this.#store.run('UPDATE session SET title = ?, ended = ? WHERE first = ?', title, later.ended, earlier.first);
  }

  /** Starts a new session at an entry. */
  split(entry: number): void {
    const session = this.all().findLast(({ first }) => first <= entry);
    if (!session || session.first === entry) throw new Failure('A session already starts at that line.');
    const { at } = this.#store.get<{ at: number }>('SELECT at FROM entry WHERE id = ?', entry)!;
    this.#store.run('INSERT INTO session (first, started, ended) VALUES (?, ?, ?)', entry, at, session.ended);
    this.#store.run('UPDATE session SET ended = ? WHERE first = ?', at, session.first);
  }
}

/** Whether the next move starts a new session. */
export function isOver(session: Session | undefined, lastMove: number, now: number): boolean {
  return !!session && (session.ended !== null || now - lastMove >= IDLE_MS);
}
