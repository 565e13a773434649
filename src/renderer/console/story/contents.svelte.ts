import type { Reply } from '../../../protocol/calls.ts';
import { ask } from '../host.ts';

type Found = Omit<Extract<Reply<'contents'>, { ok: true }>, 'ok'>;

/** The open campaign's sessions, chapters and kinds of line. */
export class Contents {
  found = $state.raw<Found>();

  async load(): Promise<void> {
    const reply = await ask('contents', {});
    if (reply.ok) this.found = reply;
  }
}
