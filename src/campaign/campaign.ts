import type { Game, Preview, State } from '../engine/game.ts';
import { play, typeOf, type Played } from '../engine/play.ts';
import { refuse, type Refusal } from '../engine/result.ts';
import { shortened } from '../engine/words.ts';
import { Failure, plainly } from './failure.ts';
import { Log } from './log.ts';
import { damaged } from './probe.ts';
import { isOver, Sessions, type Session } from './sessions.ts';
import { placePicture, readSettings, type Settings } from './settings.ts';
import { States } from './states.ts';
import type { Store } from './store.ts';

export interface Head {
  /** The last entry that stands, or 0. */
  entry: number;
  /** Rises with every move, undo and redo. Edits of words leave it alone. */
  revision: number;
  /** Rises with every commit, which is how a second writer is noticed. */
  writes: number;
  /** When the last move was made. */
  moved: number;
  /** The key of the last undo or redo, which have no entry to carry it. */
  key: string | null;
}

/** Who sends an action, and what they had seen. A script leaves it all out. */
export interface Sender {
  /** A phone's seat. */
  seat?: string;
  revision?: number;
  /** A message with a key that was seen before is not applied again. */
  key?: string;
  /** The dice were rolled by Faelight. */
  rolled?: boolean;
  /** The entry that the sender has been warned is someone else's. */
  confirmed?: number;
}

export type Acted = { ok: true; moved: boolean } | (Refusal & { confirm?: number });

const ROLLED = { kind: 'roll', people: [], text: 'Faelight rolled those dice.', detail: true };

/** An open campaign, and the one path by which anything is written to it. */
export class Campaign {
  readonly store: Store;
  readonly game: Game;
  readonly log: Log;
  readonly sessions: Sessions;
  readonly states: States;
  head!: Head;
  state!: State;
  settings!: Settings;
  session: Session | undefined;
  now: () => number = Date.now;
  /** Called once a session's first move is saved. */
  onSession?: () => void;

  constructor(store: Store, game: Game) {
    this.store = store;
    this.game = game;
    this.log = new Log(store);
    this.sessions = new Sessions(store);
    this.states = new States(store, game);
    this.#load();
  }

  /** The last session is over, and the next move starts another. */
  get resuming(): boolean {
    return isOver(this.session, this.head.moved, this.now());
  }

  /** The last session was ended so lately that play could go on in it. */
  get reopens(): boolean {
    return this.resuming && !isOver({ ...this.session!, ended: null }, this.head.moved, this.now());
  }

  /** The entry that redo would bring back. */
  get undone(): number | undefined {
    const sql = 'SELECT max(id) AS id FROM entry WHERE undone AND parent = ?';
    return this.store.get<{ id: number | null }>(sql, this.head.entry)!.id ?? undefined;
  }

  /** Checks the sender and the shape, asks the game, and commits. Nothing changes unless it is on the disk. */
  act(input: unknown, sender: Sender = {}): Acted {
    try {
      if (sender.key && this.#hasSeen(sender.key, sender.seat)) return { ok: true, moved: false };
      if (sender.seat !== undefined && !this.#seatMay(sender.seat, input)) {
        return refuse('A phone can change only its own player’s words and set-up choices.');
      }
      const stale = sender.revision !== undefined && sender.revision !== this.head.revision;
      const type = typeOf(input);
      const played = type === 'undo' || type === 'redo' ? undefined : play(this.game, this.state, input, this.now());
      if (stale && !(played?.ok && played.edit)) return refuse('The table changed meanwhile. Look, and try again.');
      if (!played) return type === 'undo' ? this.#undo(sender) : this.#redo(sender);
      return played.ok ? this.#record(played, sender) : played;
    } catch (error) {
      return refuse(plainly(error, 'That was not saved'));
    }
  }

  preview(input: unknown): Preview | null {
    const parsed = this.game.actions.safeParse(input);
    return (parsed.success && this.game.preview?.(this.state, parsed.data)) || null;
  }

  /** Commits a change to what is kept outside undo. Throws what `plainly` can explain. */
  amend<T>(change: () => T): T {
    const result = this.#commit(this.head, change);
    this.#loadAside();
    return result;
  }

  /** Takes in what another program has written. Says whether there was anything. */
  refresh(): boolean {
    const changed = this.#storedHead().writes !== this.head.writes;
    if (changed) this.#load();
    return changed;
  }

  close(): void {
    this.store.close();
  }

  #record({ action, state, lines, edit }: Played, { seat, key, rolled }: Sender): Acted {
    const at = this.now();
    // A state that cannot be shown would lock the table out of its campaign.
    this.viewsOf(state);
    const starts = !this.session || (!edit && this.resuming);
    const leavesScene = 'scene' in this.settings.pictures && lines.some(({ mark }) => mark?.scene);
    const head = { ...this.head };
    if (!edit) head.revision++;
    if (starts || !this.resuming) head.moved = at;
    this.#commit(head, () => {
      head.entry = this.store.get<{ id: number }>('SELECT coalesce(max(id), 0) + 1 AS id FROM entry')!.id;
      const { checkpoint, packed } = this.states.pack(head.entry, state);
      this.store.run(
        'INSERT INTO entry (id, parent, checkpoint, at, author, key, action, state) VALUES (?, ?, ?, ?, ?, ?, ?, ?)',
        ...[head.entry, this.head.entry, checkpoint, at, seat ?? null, key ?? null, JSON.stringify(action), packed],
      );
      for (const line of rolled ? [...lines, ROLLED] : lines) this.log.add(head.entry, line);
      if (starts) this.sessions.start(head.entry, at);
      if (leavesScene) placePicture(this.store, 'scene', null);
    });
    this.state = state;
    if (starts || leavesScene) this.#loadAside();
    if (starts) this.onSession?.();
    return { ok: true, moved: !edit };
  }

  #views?: { state: State; console: unknown; table: unknown };

  /** Built once for each state, however many screens show it. */
  viewsOf(state: State = this.state): { console: unknown; table: unknown } {
    if (this.#views?.state !== state) {
      const table = this.game.views.table(state);
      this.#views = { state, table, console: this.game.views.console(state, table as never) };
    }
    return this.#views;
  }

  #undo(sender: Sender): Acted {
    const { entry } = this.head;
    const sql = 'SELECT parent, author FROM entry WHERE id = ?';
    const row = this.store.get<{ parent: number; author: string | null }>(sql, entry);
    if (!row) return refuse('There is nothing to undo.');
    if (row.author !== null && sender.revision !== undefined && sender.confirmed !== entry) {
      const who = this.game.cast(this.state).find(({ id }) => id === row.author)?.player ?? 'Someone';
      const what = shortened(this.log.naming(entry)?.text ?? '', 120);
      return { ...refuse(`${who} wrote this on a phone: “${what}” Undo again to take it back.`), confirm: entry };
    }
    return this.#moveHead(row.parent, entry, sender);
  }

  #redo(sender: Sender): Acted {
    const entry = this.undone;
    return entry === undefined ? refuse('There is nothing to redo.') : this.#moveHead(entry, entry, sender);
  }

  #moveHead(entry: number, flipped: number, { key }: Sender): Acted {
    const state = this.states.after(entry);
    this.viewsOf(state);
    const head = { ...this.head, entry, revision: this.head.revision + 1, key: key ?? null };
    this.#commit(head, () => this.store.run('UPDATE entry SET undone = NOT undone WHERE id = ?', flipped));
    this.state = state;
    return { ok: true, moved: true };
  }

  #commit<T>(head: Head, work: () => T): T {
    const writes = this.head.writes + 1;
    const result = this.store.write(() => {
      if (this.refresh()) {
        throw new Failure('Another program has just changed this campaign. It has been reloaded: look, and try again.');
      }
      const made = work();
      const sql = 'UPDATE head SET entry = ?, revision = ?, writes = ?, moved = ?, key = ?';
      this.store.run(sql, head.entry, head.revision, writes, head.moved, head.key);
      return made;
    });
    this.head = { ...head, writes };
    return result;
  }

  #hasSeen(key: string, seat?: string): boolean {
    const sql = 'SELECT 1 FROM entry WHERE key = ? AND author IS ?';
    return key === this.head.key || !!this.store.get(sql, key, seat ?? null);
  }

  #seatMay(seat: string, input: unknown): boolean {
    const parsed = this.game.actions.safeParse(input);
    // A slip in one of the game's own actions goes on, to be refused with its cause.
    if (!parsed.success) return !['undo', 'redo', 'note', 'batch'].includes(typeOf(input) as string);
    return this.game.seatMay?.(this.state, seat, parsed.data) ?? false;
  }

  #storedHead(): Head {
    const head = this.store.get<Head>('SELECT entry, revision, writes, moved, key FROM head');
    if (!head) throw damaged(this.store.file, 'it no longer says which move was the last');
    return head;
  }

  #load(): void {
    const head = this.#storedHead();
    this.state = this.states.after(head.entry);
    this.head = head;
    this.#loadAside();
  }

  #loadAside(): void {
    this.settings = readSettings(this.store);
    this.session = this.sessions.latest();
  }
}
