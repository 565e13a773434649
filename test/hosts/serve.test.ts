import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { readCampaign } from '../../src/campaign/open.ts';
import { receive } from '../../src/core/dispatch.ts';
import { CALLS } from '../../src/protocol/calls.ts';
import { NOT_WELCOME } from '../../src/protocol/wire.ts';
import { note, textsOf } from '../support/campaign.ts';
import { served, statusOf } from '../support/served.ts';
import { connect } from '../support/socket.ts';

test('the console needs its own token, Host and Origin', async () => {
  const { urls } = await served();
  const { origin, search } = new URL(urls.table);
  expect([await statusOf(urls.console), await statusOf(urls.table)]).toEqual([200, 200]);
  for (const url of [`${origin}/console`, `${origin}/console${search}`, `${origin}/upload${search}`]) {
    expect(await statusOf(url)).toBe(403);
  }
  for (const headers of [{ host: 'elsewhere.test' }, { origin: 'http://elsewhere.test' }]) {
    expect(await statusOf(urls.console, headers)).toBe(403);
    await expect(connect(urls.console, { headers })).rejects.toThrow('403');
  }
  expect(await statusOf(`${origin}/assets/..%2f..%2fmain%2fcli.js`)).toBe(404);
  const stranger = await connect(`${origin}/socket?token=guess`);
  expect([await stranger.closed, stranger.heard]).toEqual([NOT_WELCOME, []]);
});

test('the TV can make no call but for a picture that is on show, and hears no private note', async () => {
  const { urls, console } = await served();
  const tv = await connect(urls.table);
  await console.act(note('quince', { private: true }));
  await console.call('show', { show: { kind: 'replay', line: console.frame.campaign.recent.at(-1).id } });
  for (const name of Object.keys(CALLS).filter((each) => each !== 'picture')) {
    expect((await tv.call(name, { action: note('From the TV') })).reason).toBe(
      'This screen is not allowed to do that.',
    );
  }
  const { hash } = await console.call('addPicture', {
    base64: Buffer.from('\x89PNG\r\n', 'latin1').toString('base64'),
  });
  expect((await tv.call('picture', { hash })).ok).toBe(false);
  await console.call('show', { show: { kind: 'picture', hash } });
  expect((await tv.call('picture', { hash })).ok).toBe(true);
  expect(tv.heard.join()).toContain('"replay"');
  expect(tv.heard.join()).not.toContain('quince');
});

test('an action is on the disk before any screen is told of it', async () => {
  const { core, console } = await served();
  const saved = [];
  const look = () => {
    const read = readCampaign(core.campaign.store.file);
    saved.push(textsOf(read).at(-1));
    read.close();
  };
  core.peers.add({ kind: 'table', send: look }).add({ kind: 'console', send: look });
  await console.act(note('Saved first'));
  core.peers.clear();
  expect(saved).toEqual(['Saved first', 'Saved first']);
});

test('malformed messages change nothing and crash nothing', async () => {
  const { core, console } = await served();
  const { writes } = core.campaign.head;
  const name = fc.constantFrom(
    'act',
    'find',
    'moment',
    'preview',
    'show',
    'editLine',
    'recap',
    '__proto__',
    'constructor',
  );
  const input = fc.oneof(fc.jsonValue(), fc.record({ action: fc.jsonValue(), line: fc.string(), limit: fc.integer() }));
  const message = fc.oneof(fc.string(), fc.json(), fc.record({ id: fc.nat(), name, input }).map(JSON.stringify));
  const answered = fc.asyncProperty(message, async (text) => {
    const heard = [];
    await receive(core, { kind: 'console', send: (reply) => heard.push(reply) }, text);
    expect(heard).toEqual([expect.stringMatching(/^(?!.*fault of its own).*"reply":\{"ok":/)]);
  });
  await fc.assert(answered, { seed: 6, numRuns: 500 });
  expect((await console.act(note('x'.repeat(2 ** 20)))).reason).toContain('limit of 1 MB');
  expect(core.campaign.head.writes).toBe(writes);
});
