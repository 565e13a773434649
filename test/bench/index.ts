import { chromium } from '@playwright/test';
import { mkdirSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { launchOptions } from '../../build/browser.ts';
import { rollDice, seeded } from '../../src/engine/dice.ts';
import { keepChoices } from '../../src/games/blessings/rules/keep.ts';
import { effectOdds } from '../../src/games/blessings/rules/odds.ts';
import { games } from '../../src/games/index.ts';
import { twoHighestOdds } from '../../src/games/true-names/rules/odds.ts';
import { scratch } from '../support/command.ts';
import { campaignsOf, eveningFrom } from './campaigns.ts';
import { benchCommand, benchHeap } from './command.ts';
import { benchCore } from './core.ts';
import { quantile, table, times } from './measure.ts';
import { benchPages, benchTableOfEight } from './pages.ts';
import { benchRival } from './rival.ts';

const option = (fallback) => ({ type: 'string', default: fallback });
const { values } = parseArgs({
  options: {
    seed: option(String(Math.floor(Math.random() * 1e6))),
    sizes: option('1000,10000,100000'),
    games: option(games.map(({ id }) => id).join()),
    parts: option('core,rival,command,heap,pages,eight,odds'),
  },
});
const seed = Number(values.seed);
const sizes = values.sizes.split(',').map(Number);
const wants = (part) => values.parts.split(',').includes(part);
const folder = scratch();
const cache = join(tmpdir(), 'faelight-bench');
mkdirSync(cache, { recursive: true });
const browser = wants('pages') || wants('eight') ? await chromium.launch(launchOptions) : undefined;
console.log(
  `Seed ${seed}. Node ${process.version}, ${cpus().length} cores (${process.arch}), Chromium ${browser?.version()}.`,
);

for (const game of games.filter(({ id }) => values.games.split(',').includes(id))) {
  const campaigns = await campaignsOf(game, sizes, seed, cache);
  const { files, state } = campaigns;
  const core = wants('core') ? await benchCore(game, campaigns, seed, folder) : {};
  const rival = wants('rival')
    ? await benchRival(
        state.context,
        sizes.filter((size) => size <= 10_000),
        cache,
        folder,
      )
    : {};
  const columns = {};
  for (const size of ['fresh', ...sizes]) {
    const [file, largest] = [files[size], size === sizes.at(-1)];
    const ours = core[size]?.['One action, synced (ms)'];
    columns[size === 'fresh' ? 'Sample' : `${size.toLocaleString('en')} actions`] = {
      'boardgame.io’s stored move (ms)': rival[size],
      '… times ours': rival[size] / ours || undefined,
      ...core[size],
      ...(wants('heap') && largest && benchHeap(file, folder)),
      ...(wants('command') && (await benchCommand(game, file, state, seed, folder))),
      ...(wants('pages') &&
        (largest || size === 'fresh') &&
        (await benchPages(browser, file, await eveningFrom(game, state, seed + 3000), folder))),
    };
  }
  table(`${game.name} (a state of ${(JSON.stringify(state).length / 1024).toFixed(1)} KB)`, columns);
}

if (wants('eight')) table('Geasa with 8 players', { ms: await benchTableOfEight(browser, folder) });
if (wants('odds')) {
  const random = seeded(seed);
  const slowest = async (work) => quantile(await times(200, work), 0.99);
  table('20 dice, p99', {
    ms: {
      'Blessings: the odds': await slowest((run) => effectOdds(20, 5 + (run % 40))),
      'Blessings: the best keep and its alternatives': await slowest((run) =>
        keepChoices(rollDice(random, 20), 5 + (run % 40)),
      ),
      'True Names: the odds': await slowest((run) => twoHighestOdds(20, (run % 7) - 3)),
    },
  });
}
await browser?.close();
rmSync(folder, { recursive: true });
