import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { openCampaign } from '../../src/campaign/open.ts';
import { between, seeded } from '../../src/engine/dice.ts';
import { folderForTest, note } from '../support/campaign.ts';
import { CLI, envFor, jsonl, playInto } from '../support/command.ts';
import { readyToPlay } from '../support/geasa.ts';

const KILLS = Number(process.env.KILLS ?? 8);

/** Sends numbered actions, and kills the command while it starts, while it writes or while it closes. */
async function playUntilKilled(folder, file, from, random) {
  const child = spawn(process.execPath, [CLI, 'play', file], { env: envFor(folder) });
  const closed = once(child, 'close');
  const moment = ['starting', 'writing', 'writing', 'closing'][between(random, 0, 3)];
  const count = moment === 'closing' ? 20 : 2000;
  const actions = Array.from({ length: count }, (_, index) => {
    const text = `Move ${from + index + 1}`;
    return index % 2 ? note(text) : { type: 'describePerson', player: 'p1', story: text };
  });
  let answered = 0;
  const wanted = { starting: 0, writing: 1, closing: count }[moment];
  const reached = Promise.withResolvers();
  child.stdout.on('data', (bytes) => {
    answered += bytes.toString().split('\n').length - 1;
    if (answered >= wanted) reached.resolve();
  });
  child.stdin.on('error', () => {}).end(jsonl(actions));
  if (wanted) await reached.promise;
  await setTimeout(random() * { starting: 300, writing: 120, closing: 12 }[moment]);
  child.kill('SIGKILL');
  await closed;
  return answered;
}

test(`${KILLS} kills at random moments lose no acknowledged action`, { timeout: KILLS * 15_000 }, async () => {
  const folder = folderForTest();
  const file = join(folder, 'killed.faelight');
  const opening = playInto(folder, file, 'geasa', readyToPlay()).length;
  const random = seeded(6);
  let saved = 0;
  for (let kill = 0; kill < KILLS; kill++) {
    const acknowledged = saved + (await playUntilKilled(folder, file, saved, random));
    const campaign = openCampaign(file, () => {});
    saved = campaign.head.entry - opening;
    // The kill may fall between a commit and its answer.
    expect([acknowledged, acknowledged + 1]).toContain(saved);
    if (saved) expect(campaign.log.find({ limit: 1 })[0].text).toContain(`Move ${saved}`);
    if (kill % 25 === 0 || kill === KILLS - 1)
      expect(campaign.store.db.pragma('integrity_check', { simple: true })).toBe('ok');
    campaign.close();
  }
  expect(saved).toBeGreaterThan(KILLS);
  if (process.env.KILLS) console.log(`${KILLS} kills over ${saved} actions`);
});
