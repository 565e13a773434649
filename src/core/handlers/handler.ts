import type { z } from 'zod';
import type { CallName, CALLS, Reply } from '../../protocol/calls.ts';
import type { Core, Peer } from '../core.ts';

/** A handler may throw: the caller gets the cause as a refusal. */
export type Handlers = {
  [N in CallName]: (core: Core, input: z.output<(typeof CALLS)[N]>, peer: Peer) => Reply<N> | Promise<Reply<N>>;
};

export const ok = { ok: true } as const;
