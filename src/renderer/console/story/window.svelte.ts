import type { Line } from '../../../campaign/log.ts';
import type { Input } from '../../../protocol/calls.ts';
import { ask } from '../host.ts';

const PAGE = 60;
const MOST = 240;

export type Filter = Omit<Input<'find'>, 'limit' | 'before' | 'after'>;

/** A few pages of the lines that match, so that the log costs the same at any length. */
export class LogWindow {
  lines = $state.raw<Line[]>([]);
  earlier = $state(false);
  later = $state(false);
  loaded = $state(false);
  #filter: Filter = {};
  #ticket = 0;
  #extending = false;

  /** Shows the latest matches, or those on both sides of a line. Says whether nothing newer was asked for meanwhile. */
  async show(filter: Filter, around?: number): Promise<boolean> {
    this.#filter = filter;
    const ticket = ++this.#ticket;
    const [before, after] = await Promise.all([
      this.#find({ before: around }),
      around === undefined ? [] : this.#find({ after: around - 1 }),
    ]);
    if (ticket !== this.#ticket) return false;
    this.lines = [...before, ...after];
    this.earlier = before.length === PAGE;
    this.later = after.length === PAGE;
    return (this.loaded = true);
  }

  async extend(way: 'earlier' | 'later'): Promise<void> {
    if (!this[way] || this.#extending) return;
    const ticket = this.#ticket;
    this.#extending = true;
    const more = await this.#find(way === 'earlier' ? { before: this.lines[0]!.id } : { after: this.lines.at(-1)!.id });
    this.#extending = false;
    if (ticket !== this.#ticket) return;
    const all = way === 'earlier' ? [...more, ...this.lines] : [...this.lines, ...more];
    this[way] = more.length === PAGE;
    if (all.length > MOST) this[way === 'earlier' ? 'later' : 'earlier'] = true;
    this.lines = way === 'earlier' ? all.slice(0, MOST) : all.slice(-MOST);
  }

  /** Reads one line again after an edit. It stays in the list, even if it no longer matches. */
  async reread(id: number): Promise<void> {
    const reply = await ask('find', { after: id - 1, limit: 1, private: this.#filter.private });
    const fresh = reply.ok && reply.lines[0];
    if (fresh) this.lines = this.lines.map((line) => (line.id === fresh.id ? fresh : line));
  }

  async #find(bounds: { before?: number; after?: number }): Promise<Line[]> {
    const reply = await ask('find', { ...this.#filter, ...bounds, limit: PAGE });
    return reply.ok ? reply.lines : [];
  }
}
