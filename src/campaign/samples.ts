import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Game } from '../engine/game.ts';
import { createFile } from './files.ts';
import { campaignIn, describeCampaign } from './open.ts';
import { Store } from './store.ts';

const MINUTE = 60_000;
const WEEK = 7 * 24 * 60 * MINUTE;

/** Two folders up, from the source and from the build alike. */
export const ROOT = join(import.meta.dirname, '../..');

/** Writes a game's sample by playing its actions, a week between sessions, with the last one ending now. */
export function writeSample(file: string, game: Game): void {
  const list = readFileSync(join(ROOT, 'resources/samples', `${game.id}.jsonl`), 'utf8');
  const steps = list
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as { type: string; title?: string });
  const length = ({ type }: { type: string }): number => (type === 'endSession' ? WEEK : MINUTE / 2);
  let at = Date.now() - steps.reduce((total, step) => total + length(step), 0);

  createFile(file, (db) => {
    describeCampaign(db, game, game.sampleTitle);
    const campaign = campaignIn(Store.draft(db));
    campaign.now = () => at;
    for (const step of steps) {
      if (step.type === 'endSession') campaign.amend(() => campaign.sessions.end(at, step.title));
      else {
        const acted = campaign.act(step);
        if (!acted.ok) throw new Error(`The sample was refused at ${JSON.stringify(step)}: ${acted.reason}`);
      }
      at += length(step);
    }
  });
}
