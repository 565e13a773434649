import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { createCampaign, openCampaign } from '../../src/campaign/open.ts';
import { gameOf } from '../../src/games/index.ts';
import { scratch } from './command.ts';

export function folderForTest() {
  const folder = scratch();
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function reopen(file) {
  const campaign = openCampaign(file, () => {});
  onTestFinished(() => campaign.close());
  return campaign;
}

/** Plays each action through the write path, and throws at a refusal. */
export function playAll(campaign, ...actions) {
  for (const action of actions) {
    const acted = campaign.act(action);
    if (!acted.ok) throw new Error(`${JSON.stringify(action)} was refused: ${acted.reason}`);
  }
  return campaign;
}

/** A real campaign file that goes when the test ends. */
export function newCampaign(game = gameOf('geasa'), title = 'The Test') {
  const file = join(folderForTest(), 'test.faelight');
  createCampaign(file, game, title);
  return reopen(file);
}

export const note = (text, more = {}) => ({ type: 'note', text, ...more });
export const seat = (name) => ({ type: 'addPlayer', player: name.toLowerCase(), name });
export const textsOf = (campaign, query = {}) => campaign.log.find({ private: true, ...query }).map(({ text }) => text);

export function readJsonl(file) {
  const lines = readFileSync(file, 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}
