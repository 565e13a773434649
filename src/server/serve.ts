import { hash, timingSafeEqual } from 'node:crypto';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { tmpdir } from 'node:os';
import { WebSocketServer } from 'ws';
import { z } from 'zod';
import { plainly } from '../campaign/failure.ts';
import { Core } from '../core/core.ts';
import { newToken } from '../core/door.ts';
import { takeFile } from '../core/handlers/library.ts';
import { Preferences } from '../core/preferences.ts';
import { MAX_PICTURE_MESSAGE_BYTES, NOT_WELCOME } from '../protocol/wire.ts';
import { attach, isSameOrigin, listen, pageServer, shut, turnAway, urlOf } from './http.ts';
import { Parcels } from './parcels.ts';
import { openToTheRoom } from './room.ts';

const USUAL_PORT = 4717;

export interface Served {
  core: Core;
  urls: { console: string; table: string; sheets: string };
  stop(): Promise<void>;
}

/** Kept between runs, so that open pages come back by themselves after a restart. */
function secretIn(data: string): string {
  const kept = new Preferences(data, 'secret.json', z.object({ secret: z.string().min(24) }), { secret: '' });
  if (!kept.value.secret) kept.set({ secret: newToken() });
  return kept.value.secret;
}

function matches(given: string | null, token: string): boolean {
  return timingSafeEqual(hash('sha256', given ?? '', 'buffer'), hash('sha256', token, 'buffer'));
}

/** The browser host: the same core and pages as the desktop app, on loopback only. */
export async function serve(options: { data: string; port?: number; file?: string }): Promise<Served> {
  const parcels = new Parcels(tmpdir());
  const core = new Core(options.data, { save: (name, write) => parcels.save(name, write), listen: openToTheRoom });
  if (options.file) await takeFile(core, options.file);
  const secret = secretIn(options.data);
  // The TV's token cannot be turned back into the console's.
  const tokens = { console: secret, table: hash('sha256', secret, 'base64url').slice(0, 24) };

  const isOurs = (request: IncomingMessage): boolean =>
    [`127.0.0.1:${port}`, `localhost:${port}`].includes(request.headers.host ?? '') && isSameOrigin(request);
  const kindOf = (request: IncomingMessage): 'console' | 'table' | undefined =>
    (['console', 'table'] as const).find((kind) => matches(urlOf(request).searchParams.get('token'), tokens[kind]));

  const page = pageServer({ '/console': '/console.html', '/table': '/table.html' });
  async function respond(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { pathname, searchParams } = urlOf(request);
    if (!isOurs(request)) return turnAway(response, 403, 'Use the address that Faelight printed.');
    if (pathname.startsWith('/assets/')) return page(request, response);
    if (pathname.startsWith('/download/')) return parcels.download(pathname, response);
    const kind = kindOf(request);
    if (kind !== 'console' && !(kind && pathname === '/table')) {
      return turnAway(response, 403, 'This address lacks its secret token. Use the whole one that Faelight printed.');
    }
    if (pathname === '/upload') return parcels.upload(searchParams.get('name') ?? '', request, response);
    // How the console opens the TV's window without handing it the console's token.
    if (pathname === '/tv') return void response.writeHead(303, { Location: `/table?token=${tokens.table}` }).end();
    page(request, response);
  }

  const server = createServer((request, response) => {
    respond(request, response).catch((error: unknown) => {
      if (!response.headersSent) turnAway(response, 500, plainly(error));
    });
  });
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MAX_PICTURE_MESSAGE_BYTES });
  server.on('upgrade', (request, stream, head) => {
    if (!isOurs(request)) return void stream.on('error', () => {}).end('HTTP/1.1 403 Forbidden\r\n\r\n');
    sockets.handleUpgrade(request, stream, head, (socket) => {
      const kind = kindOf(request);
      if (kind) attach(core, socket, { kind, send: (message) => socket.send(message) });
      else socket.on('error', () => {}).close(NOT_WELCOME);
    });
  });

  const usual = options.port === undefined;
  const port = await listen(server, '127.0.0.1', options.port ?? USUAL_PORT, usual).catch(async (error: unknown) => {
    await core.stop();
    throw error;
  });
  const address = (kind: keyof typeof tokens): string => `http://127.0.0.1:${port}/${kind}?token=${tokens[kind]}`;
  return {
    core,
    urls: { console: address('console'), table: address('table'), sheets: `${address('console')}#print` },
    async stop() {
      await shut(server, sockets);
      await core.stop();
      parcels.clear();
    },
  };
}
