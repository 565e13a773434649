import type { Bridge } from '../../protocol/wire.ts';
import { NOT_WELCOME } from '../../protocol/wire.ts';

export type Status = 'connecting' | 'up' | 'down' | 'unwelcome';

export interface Ears {
  hear(message: string): void;
  status(status: Status): void;
}

/** Starts a connection to the core, and gives back the way to send on it. */
export type Link = (ears: Ears) => (message: string) => void;

/** Only the desktop app's preload provides it. */
export const bridge = (window as { faelight?: Bridge }).faelight;

/** Comes back by itself. With `silenceMs`, a socket that says nothing for so long is taken for dead. */
export function socketLink(query: () => Record<string, string>, silenceMs?: number): Link {
  return (ears) => {
    let socket: WebSocket;
    let tries = 0;
    let heard = Date.now();

    function connect(): void {
      heard = Date.now();
      socket = new WebSocket(`ws://${location.host}/socket?${new URLSearchParams(query())}`);
      socket.onmessage = ({ data }) => {
        heard = Date.now();
        tries = 0;
        ears.hear(data as string);
      };
      socket.onopen = () => ears.status('up');
      socket.onclose = ({ code }) => (code === NOT_WELCOME ? ears.status('unwelcome') : retry());
    }

    function retry(): void {
      socket.onmessage = socket.onopen = socket.onclose = null;
      socket.close();
      heard = Infinity;
      ears.status('down');
      setTimeout(connect, Math.min(2500, 150 * 2 ** tries++));
    }

    if (silenceMs) {
      const check = (): void => void (Date.now() - heard > silenceMs && retry());
      setInterval(check, silenceMs / 4);
      document.addEventListener('visibilitychange', check);
    }
    connect();
    return (message) => socket.send(message);
  };
}

export const ownToken = new URLSearchParams(location.search).get('token') ?? '';

/** For the console and the TV on this computer, in either host. */
export const localLink: Link = (ears) => {
  if (!bridge) return socketLink(() => ({ token: ownToken }))(ears);
  bridge.listen(ears.hear);
  queueMicrotask(() => ears.status('up'));
  return bridge.send;
};
