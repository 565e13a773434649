import { app, protocol, session } from 'electron';
import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { ROOT } from '../campaign/samples.ts';
import { contentPolicy, fileFor } from '../protocol/policy.ts';

export const ORIGIN = 'faelight://app';

const PAGES = { '/console': '/console.html', '/table': '/table.html' };
const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
};

async function respond({ url }: Request): Promise<Response> {
  const file = url.startsWith(`${ORIGIN}/`) && fileFor(new URL(url).pathname, PAGES);
  const body = file && (await readFile(join(ROOT, 'out/renderer', file)).catch(() => undefined));
  if (!body) return new Response(null, { status: 404 });
  const headers = { 'Content-Type': TYPES[extname(file)]!, 'Content-Security-Policy': contentPolicy("'none'") };
  return new Response(body, { headers });
}

/** Electron's security checklist. Call it before the app is ready. */
export function lockDown(): void {
  app.enableSandbox();
  protocol.registerSchemesAsPrivileged([{ scheme: 'faelight', privileges: { standard: true, secure: true } }]);
  app.on('web-contents-created', (_, contents) => {
    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-navigate', (event) => event.preventDefault());
    contents.on('will-attach-webview', (event) => event.preventDefault());
  });
  void app.whenReady().then(() => {
    protocol.handle('faelight', respond);
    const { defaultSession } = session;
    defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
    defaultSession.setPermissionCheckHandler(() => false);
    // It would download dictionaries.
    defaultSession.setSpellCheckerEnabled(false);
    const urls = ['http', 'https', 'ws', 'wss'].map((scheme) => `${scheme}://*/*`);
    defaultSession.webRequest.onBeforeRequest({ urls }, (_, answer) => answer({ cancel: true }));
  });
}
