import type { Result } from '../engine/result.ts';
import type { DesktopRequest, Saved } from '../protocol/calls.ts';
import type { DesktopView } from '../protocol/frames.ts';
import type { Core } from './core.ts';

/** What the core needs from its host. */
export interface Shell {
  /** Finds a place for a file, has `write` make it there, and says where it went. */
  save(name: string, write: (path: string) => Promise<unknown> | void): Promise<Saved>;
  /** Opens the second listener, for the room's network. */
  listen(core: Core): Promise<Listener>;
  desktop?: {
    view(): DesktopView;
    handle(request: DesktopRequest): Promise<Result<Saved>>;
  };
}

export interface Listener {
  addresses: string[];
  close(): Promise<void>;
}
