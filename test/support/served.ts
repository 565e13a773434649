import { get } from 'node:http';
import { onTestFinished, vi } from 'vitest';
import { serve } from '../../src/server/serve.ts';
import { folderForTest } from './campaign.ts';
import { readyToPlay } from './geasa.ts';
import { connect } from './socket.ts';

/** The browser host in this process, with a console connected and a scene of Geasa under way. */
export async function served() {
  vi.stubEnv('FAELIGHT_SHARE_HOST', '127.0.0.1').stubEnv('FAELIGHT_SHARE_PORT', '0');
  const { core, urls, stop } = await serve({ data: folderForTest(), port: 0 });
  onTestFinished(stop);
  const console = await connect(urls.console);
  await console.call('create', { game: 'geasa', title: 'The Test' });
  await console.act({ type: 'batch', actions: readyToPlay() });
  return { core, urls, console };
}

/** Unlike fetch, this can send any Host. */
export function statusOf(url, headers = {}) {
  return new Promise((resolve, reject) => {
    get(url, { headers, agent: false }, (response) => resolve(response.resume().statusCode)).on('error', reject);
  });
}
