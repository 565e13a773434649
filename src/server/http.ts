import { once } from 'node:events';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';
import type { WebSocket, WebSocketServer } from 'ws';
import { codeOf } from '../campaign/failure.ts';
import { ROOT } from '../campaign/samples.ts';
import type { Core, Peer } from '../core/core.ts';
import { receive } from '../core/dispatch.ts';
import { contentPolicy, fileFor } from '../protocol/policy.ts';

/* What the console's listener and the room's have in common. */

export function urlOf(request: IncomingMessage): URL {
  return URL.parse(request.url ?? '', 'http://faelight') ?? new URL('http://faelight/unreadable');
}

export function turnAway(response: ServerResponse, status: number, reason: string): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(reason);
}

/** A page from another site always names its origin. A script names none, and still needs a token. */
export function isSameOrigin({ headers }: IncomingMessage): boolean {
  return headers.origin === undefined || headers.origin === `http://${headers.host}`;
}

/** Serves the listed pages and the assets, which hold nothing of any campaign. */
export function pageServer(
  pages: Record<string, string>,
): (request: IncomingMessage, response: ServerResponse) => void {
  const files = sirv(join(ROOT, 'out/renderer'), { etag: true, extensions: [] });
  return (request, response) => {
    const file = fileFor(urlOf(request).pathname, pages);
    if (!file) return turnAway(response, 404, 'There is no such page.');
    response.setHeader('Content-Security-Policy', contentPolicy(`'self' ws://${request.headers.host}`));
    response.setHeader('Referrer-Policy', 'no-referrer');
    response.setHeader('X-Content-Type-Options', 'nosniff');
    response.setHeader('Cache-Control', file.endsWith('.html') ? 'no-cache' : 'max-age=86400');
    request.url = file;
    files(request, response);
  };
}

/** Joins a socket to the core. `admits` may drop a message before it is read. */
export function attach(core: Core, socket: WebSocket, peer: Peer, admits = (): boolean => true): void {
  socket.on('message', (data) => void (admits() && receive(core, peer, data.toString())));
  // The socket closes itself after an error, such as a message over its limit.
  socket.on('error', () => {});
  socket.on('close', () => core.leave(peer));
  core.join(peer);
}

/** Listens on `port`. If that is only the `usual` one and is taken, on any free one. */
export async function listen(server: Server, host: string, port: number, usual: boolean): Promise<number> {
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    if (!usual || codeOf(error) !== 'EADDRINUSE') throw error;
    await once(server.listen(0, host), 'listening');
  }
  return (server.address() as AddressInfo).port;
}

export async function shut(server: Server, sockets: WebSocketServer): Promise<void> {
  for (const socket of sockets.clients) socket.terminate();
  server.close().closeAllConnections();
  await once(server, 'close');
}
