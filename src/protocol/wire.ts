import type { Frame } from './frames.ts';

export const MAX_MESSAGE_BYTES = 2 ** 20;
/** A scaled-down picture in base64, which travels by a call of its own. */
export const MAX_PICTURE_MESSAGE_BYTES = 8 * 2 ** 20;

export const TOO_LARGE = 'That message is larger than the limit of 1 MB.';

export function limitFor(name: unknown): number {
  return name === 'addPicture' ? MAX_PICTURE_MESSAGE_BYTES : MAX_MESSAGE_BYTES;
}

/** The reply to a call always follows the frame that the call caused. `command` is a native menu's item. */
export type Push = { frame: Frame } | { id: number; reply: unknown } | { command: string };

/** How a socket is closed when its token is no good, so that the page stops trying. */
export const NOT_WELCOME = 4001;

/** All that the preload gives a page. Messages are the same JSON texts that go over a socket. */
export interface Bridge {
  send(message: string): void;
  listen(listener: (message: string) => void): void;
  pathOf(file: File): string;
}

export const CHANNELS = { join: 'faelight:join', call: 'faelight:call', push: 'faelight:push' };
