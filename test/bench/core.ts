import { copyFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { runJob } from '../../src/campaign/jobs.ts';
import { recapText } from '../../src/campaign/recap/index.ts';
import { Core } from '../../src/core/core.ts';
import { receive } from '../../src/core/dispatch.ts';
import { viewAt } from '../../src/core/stage.ts';
import { between, pickFrom, seeded } from '../../src/engine/dice.ts';
import { eveningFrom, open, rewind } from './campaigns.ts';
import { median, must, quantile, timed, times } from './measure.ts';

const ROUNDS = 6;

/** The same evenings on each size in turn, so that a busy moment falls on all alike. The first round warms up. */
async function actions(game, copies, state, seed, folder) {
  const cores = Object.entries(copies).map(([size, file]) => {
    const core = Object.assign(new Core(folder, {}), { campaign: open(file) });
    const peer = { kind: 'console', send: (message) => message.startsWith('{"id"') && must(JSON.parse(message).reply) };
    core.peers.add(peer).add({ kind: 'table', send() {} });
    return { size, core, peer, taken: { synced: [], unsynced: [], framed: [], undo: [] } };
  });
  let key = 0;
  for (let round = 0; round < ROUNDS; round++) {
    const evening = await eveningFrom(game, state, seed + 1000 + round);
    for (const { core, peer, taken } of cores) {
      const { campaign } = core;
      const direct = (action) => must(campaign.act(action, { key: `bench.${++key}` }));
      const framed = (action) =>
        receive(core, peer, JSON.stringify({ id: 1, name: 'act', input: { action, key: `bench.${++key}` } }));
      for (const [way, act] of Object.entries({ unsynced: direct, synced: direct, framed })) {
        campaign.store.db.pragma(`synchronous = ${way === 'unsynced' ? 'OFF' : 'FULL'}`);
        const each = await times(evening.length, (index) => act(evening[index]));
        if (round) taken[way].push(...each);
        if (way === 'synced') taken.undo.push(...(await times(100, () => direct({ type: 'undo' }))));
        rewind(campaign, state);
      }
    }
  }
  const columns = {};
  for (const { size, core, taken } of cores) {
    await core.stop();
    columns[size] = {
      'One action, synced (ms)': median(taken.synced),
      '… of which the wait for the disk': median(taken.synced) - median(taken.unsynced),
      '… p99': quantile(taken.synced, 0.99),
      '… from message to both frames': median(taken.framed),
      'Undo (ms)': median(taken.undo),
    };
  }
  return columns;
}

async function reading(file, seed) {
  const opening = [];
  let campaign;
  for (let run = 0; run < 9; run++) {
    campaign?.close();
    opening.push(await timed(() => (campaign = open(file))));
  }
  const random = seeded(seed);
  const { log, sessions, game, state, head } = campaign;
  const [all, cast, kinds] = [sessions.all(), game.cast(state), log.kinds()];
  const anyLine = () =>
    log.find({ span: { first: 0, last: between(random, 1, head.entry) }, private: true, limit: 1 })[0];
  const sometimes = (items) => (random() < 0.4 ? pickFrom(random, items) : undefined);
  const queries = Array.from({ length: 600 }, () => {
    const words = anyLine()
      .text.split(' ')
      .slice(between(random, 0, 1))
      .slice(0, between(random, 1, 3))
      .join(' ');
    const filters = { person: sometimes(cast)?.id, kind: sometimes(kinds), span: sometimes(all) };
    return { words: words.slice(0, between(random, 1, words.length)), ...filters, limit: 60 };
  });
  const lines = Array.from({ length: 300 }, anyLine);
  const figures = {
    'Open (ms)': median(opening),
    'Jump to a moment (ms)': median(await times(lines.length, (run) => viewAt(campaign, lines[run].id))),
    'Search with filters, p99 (ms)': quantile(await times(queries.length, (run) => log.find(queries[run])), 0.99),
    'A session’s recap (ms)': median(
      await times(15, () => recapText(campaign, { format: 'html', dice: true, session: pickFrom(random, all).number })),
    ),
    'Disk (bytes an action)': statSync(file).size / head.entry,
  };
  campaign.close();
  return figures;
}

async function transfer(file) {
  const [json, copy] = [`${file}.json`, `${file}.copy`];
  const stalls = monitorEventLoopDelay({ resolution: 1 });
  stalls.enable();
  const figures = {
    'Export (ms)': await timed(() => runJob({ kind: 'export', from: file, to: json })),
    'Import (ms)': await timed(() => runJob({ kind: 'import', from: json, to: copy })),
    '… play’s longest stall meanwhile': stalls.max / 1e6,
    '… the export’s size (MB)': statSync(json).size / 2 ** 20,
  };
  stalls.disable();
  for (const each of [json, copy]) rmSync(each);
  return figures;
}

export async function benchCore(game, { files, state }, seed, folder) {
  const copies = Object.fromEntries(Object.keys(files).map((size) => [size, join(folder, `${size}.faelight`)]));
  const others = {};
  for (const [size, copy] of Object.entries(copies)) {
    copyFileSync(files[size], copy);
    others[size] = { ...(await reading(copy, seed)), ...(await transfer(copy)) };
  }
  const acted = await actions(game, copies, state, seed, folder);
  return Object.fromEntries(Object.keys(files).map((size) => [size, { ...acted[size], ...others[size] }]));
}
