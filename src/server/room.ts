import { createServer, type IncomingMessage } from 'node:http';
import { isIPv4 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { WebSocketServer, type WebSocket } from 'ws';
import type { Core, Peer } from '../core/core.ts';
import type { Listener } from '../core/shell.ts';
import { allowance } from './allowance.ts';
import { attach, isSameOrigin, listen, pageServer, shut, turnAway, urlOf } from './http.ts';

const USUAL_PORT = 4718;
/** Room for five answers at the limit of a text, in any script. */
const MAX_GUEST_BYTES = 2 ** 19;
/** A device this far behind is dropped, and gets one whole frame when it comes back. */
const MAX_UNSENT_BYTES = 2 ** 23;
const MAX_CONNECTIONS = 256;
const PING_MS = 15_000;

/** A name could be pointed here by someone else's site. A bare address cannot. */
function isAddressedToUs({ headers }: IncomingMessage): boolean {
  return isIPv4(headers.host?.replace(/:\d+$/, '') ?? '');
}

/** This machine's addresses, the likeliest home network first. */
function addressesOn(host: string): string[] {
  if (host !== '0.0.0.0') return [host];
  const all = Object.values(networkInterfaces()).flatMap((each) => each ?? []);
  const found = all.filter(({ family, internal }) => family === 'IPv4' && !internal).map(({ address }) => address);
  const rank = (address: string): number => ['10.', '192.168.'].findIndex((start) => address.startsWith(start));
  return found.length ? found.sort((a, b) => rank(b) - rank(a)) : ['127.0.0.1'];
}

/** The listener for TVs and phones. It has no route to the console, and every socket on it is a guest. */
export async function openToTheRoom(core: Core): Promise<Listener> {
  const host = process.env.FAELIGHT_SHARE_HOST ?? '0.0.0.0';
  const page = pageServer({ '/': '/guest.html', '/join': '/guest.html' });
  const server = createServer((request, response) => {
    if (isAddressedToUs(request)) page(request, response);
    else turnAway(response, 403, 'Use the address that the laptop shows.');
  });
  server.maxConnections = MAX_CONNECTIONS;

  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_GUEST_BYTES });
  // By address for strangers, and by token once approved, so that a flood cannot lock out a player.
  const joins = new Map<string, () => boolean>();
  const mayJoin = (who: string): boolean => {
    if (!joins.has(who)) joins.set(who, allowance(30, 0.5));
    return joins.get(who)!();
  };

  server.on('upgrade', (request, stream, head) => {
    const { pathname, searchParams } = urlOf(request);
    const token = searchParams.get('token') ?? undefined;
    const address = request.socket.remoteAddress ?? '';
    const known = !!token && !!core.door?.passes.get(token)?.approved;
    const welcome = pathname === '/socket' && isAddressedToUs(request) && isSameOrigin(request);
    if (!welcome || !mayJoin(known ? token : address)) {
      stream.on('error', () => {}).end(`HTTP/1.1 ${welcome ? '429 Too Many Requests' : '403 Forbidden'}\r\n\r\n`);
      return;
    }
    sockets.handleUpgrade(request, stream, head, (socket) => {
      const peer: Peer = {
        kind: 'guest',
        token,
        invite: searchParams.get('invite') ?? undefined,
        send: sender(socket),
      };
      const maySpeak = allowance(40, 10);
      attach(core, socket, peer, () => {
        if (socket.readyState !== socket.OPEN) return false;
        // All that a stranger can say is a knock, which counts as joining.
        const allowed = core.audienceOf(peer) === 'door' ? mayJoin(address) : maySpeak();
        if (!allowed) socket.terminate();
        return allowed;
      });
      dropWhenSilent(socket);
    });
  });

  const port = await listen(server, host, Number(process.env.FAELIGHT_SHARE_PORT ?? USUAL_PORT), true);
  return { addresses: addressesOn(host).map((address) => `${address}:${port}`), close: () => shut(server, sockets) };
}

function sender(socket: WebSocket): (message: string) => void {
  return (message) => (socket.bufferedAmount > MAX_UNSENT_BYTES ? socket.terminate() : socket.send(message));
}

/** A sleeping phone never says goodbye. The beat also lets a page notice that its Wi-Fi has gone. */
function dropWhenSilent(socket: WebSocket): void {
  let heard = true;
  const timer = setInterval(() => {
    if (!heard) return socket.terminate();
    heard = false;
    socket.ping();
    socket.send('{}');
  }, PING_MS);
  socket.on('pong', () => (heard = true)).on('close', () => clearInterval(timer));
}
