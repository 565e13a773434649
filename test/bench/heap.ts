import { Core } from '../../src/core/core.ts';
import { receive } from '../../src/core/dispatch.ts';
import { eveningFrom, rewind } from './campaigns.ts';

/* A process of its own, so that the heap holds only the core. Prints it in MB, before and after 10,000 actions. */

const [file, data] = process.argv.slice(2);
const core = new Core(data, {});
await core.openFile(file);
const { game, state } = core.campaign;
const peer = { kind: 'console', send() {} };
core.peers.add(peer).add({ kind: 'table', send() {} });
const evening = await eveningFrom(game, state, 1);

async function heapAfter(actions) {
  for (let played = 0; played < actions; played += evening.length) {
    for (const action of evening) await receive(core, peer, JSON.stringify({ id: 1, name: 'act', input: { action } }));
    rewind(core.campaign, state);
  }
  globalThis.gc();
  return process.memoryUsage().heapUsed / 2 ** 20;
}

console.log(JSON.stringify([await heapAfter(1000), await heapAfter(10_000)]));
await core.stop();
