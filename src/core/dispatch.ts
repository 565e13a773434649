import { z } from 'zod';
import { withBackupOffer } from '../campaign/backups.ts';
import { plainly } from '../campaign/failure.ts';
import { refuse, type Result } from '../engine/result.ts';
import { explain } from '../engine/schema.ts';
import { CALLS, OPEN_TO, type CallName } from '../protocol/calls.ts';
import { limitFor, TOO_LARGE } from '../protocol/wire.ts';
import type { Core, Peer } from './core.ts';
import type { Handlers } from './handlers/handler.ts';
import { library } from './handlers/library.ts';
import { sharing } from './handlers/sharing.ts';
import { story } from './handlers/story.ts';
import { table } from './handlers/table.ts';

const handlers: Handlers = { ...table, ...library, ...story, ...sharing };

/** These change nothing that a frame shows. */
const READS = new Set<string>(['picture', 'library', 'contents', 'find', 'moment', 'recap', 'sheets']);

const envelope = z.object({ id: z.number(), name: z.string(), input: z.unknown() });

/** Takes one message from a page and answers it, after the frame that it caused. Never throws. */
export async function receive(core: Core, peer: Peer, message: string): Promise<void> {
  let call: z.infer<typeof envelope>;
  try {
    call = envelope.parse(JSON.parse(message));
  } catch {
    return peer.send(JSON.stringify({ id: -1, reply: refuse('That message is not a call.') }));
  }
  let reply: Result;
  try {
    const tooLarge = Buffer.byteLength(message) > limitFor(call.name);
    const answer = tooLarge ? refuse(TOO_LARGE) : handle(core, peer, call.name as CallName, call.input);
    // Without a needless await, nothing can come between a commit and its frame.
    reply = answer instanceof Promise ? await answer : answer;
    if (peer.kind === 'guest' ? reply.ok && call.name !== 'picture' : !READS.has(call.name)) core.publish();
    if (peer.kind === 'guest' && reply.ok) core.tellGuests([peer]);
  } catch (error) {
    reply = refuse(peer.kind === 'console' ? withBackupOffer(error, core.library.data) : plainly(error));
  }
  peer.send(JSON.stringify({ id: call.id, reply }));
}

function handle(core: Core, peer: Peer, name: CallName, input: unknown): Result | Promise<Result> {
  const audience = core.audienceOf(peer);
  const allowed =
    audience === 'console' ? Object.hasOwn(CALLS, name) && name !== 'knock' : OPEN_TO[audience].includes(name);
  if (!allowed) return refuse('This screen is not allowed to do that.');
  const parsed = CALLS[name].safeParse(input);
  if (!parsed.success) return refuse(explain(parsed.error, input));
  return handlers[name](core, parsed.data as never, peer);
}
