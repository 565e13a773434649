import { refuse } from '../../engine/result.ts';
import type { CallName, Input, Reply } from '../../protocol/calls.ts';
import type { Frame } from '../../protocol/frames.ts';
import { limitFor, TOO_LARGE, type Push } from '../../protocol/wire.ts';
import type { Link, Status } from './links.ts';
import { keepUnchanged } from './unchanged.ts';

const LOST = refuse('The connection to Faelight is lost. Try again once it is back.');

/** These are safe to send twice, so they wait for the connection to come back. */
const PATIENT: CallName[] = ['act', 'pause'];

/** All that a page knows of where it runs: the last frame, and a way to call the core. */
export class Host<F extends Frame> {
  frame = $state.raw<F>();
  status = $state<Status>('connecting');
  /** Hears the desktop app's menus. */
  onCommand?: (id: string) => void;
  #send: (message: string) => void;
  #waiting: { id: number; name: CallName; message: string; settle(reply: unknown): void }[] = [];
  #lastId = 0;
  // Not randomUUID, which plain HTTP lacks.
  #prefix = [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');

  constructor(link: Link) {
    this.#send = link({ hear: (message) => this.#hear(message), status: (status) => this.#become(status) });
  }

  call<N extends CallName>(name: N, input: Input<N>): Promise<Reply<N>> {
    return new Promise<unknown>((settle) => {
      const id = ++this.#lastId;
      const keyed = name === 'act' ? { ...input, key: `${this.#prefix}.${id.toString(36)}` } : input;
      const message = JSON.stringify({ id, name, input: keyed });
      if (new TextEncoder().encode(message).length > limitFor(name)) return settle(refuse(TOO_LARGE));
      if (this.status !== 'up' && !PATIENT.includes(name)) return settle(LOST);
      this.#waiting.push({ id, name, message, settle });
      if (this.status === 'up') this.#send(message);
    }) as Promise<Reply<N>>;
  }

  #hear(message: string): void {
    const push = JSON.parse(message) as Push;
    if ('frame' in push) this.frame = keepUnchanged(this.frame, push.frame as F);
    else if ('command' in push) this.onCommand?.(push.command);
    else if ('reply' in push) this.#settle(({ id }) => id === push.id, push.reply);
  }

  #become(status: Status): void {
    this.status = status;
    if (status === 'up') for (const { message } of this.#waiting) this.#send(message);
    else this.#settle(({ name }) => !PATIENT.includes(name), LOST);
  }

  #settle(wanted: (call: { id: number; name: CallName }) => boolean, reply: unknown): void {
    for (const { settle } of this.#waiting.filter(wanted)) settle(reply);
    this.#waiting = this.#waiting.filter((call) => !wanted(call));
  }
}
