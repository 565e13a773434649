import { copyFileSync, existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { openCampaign } from '../../src/campaign/open.ts';
import { writeSample } from '../../src/campaign/samples.ts';
import { play } from '../../src/engine/play.ts';
import { randomPlayer } from '../support/random-player.ts';
import { must } from './measure.ts';

const EVENING = 200;
const DISTINCT_EVENINGS = 25;

export const open = (file) => openCampaign(file, () => {});

/** An evening of random answers to the game's own controls. */
export async function eveningFrom(game, state, seed) {
  const { controls } = await import(`../../src/games/${game.id}/screens/controls.ts`);
  const nextMove = randomPlayer(controls, seed, 0.1);
  return Array.from({ length: EVENING }, () => {
    const { action } = nextMove(game.views.console(state));
    state = must(play(game, state, action, Date.now())).state;
    return action;
  });
}

/**
 * The sample, and campaigns of each size grown from it. Every evening starts again from the sample's table, and so
 * does every file's last entry: the sizes then differ only in their history, and can be timed on the same moves.
 */
export async function campaignsOf(game, sizes, seed, folder) {
  const fileOf = (size) => join(folder, `${game.id}-${seed}-${size}.faelight`);
  const files = Object.fromEntries(['fresh', ...sizes].map((size) => [size, fileOf(size)]));
  if (!existsSync(files.fresh)) writeSample(files.fresh, game);
  const fresh = open(files.fresh);
  const { state } = fresh;
  fresh.close();

  const evenings = [];
  let from = files.fresh;
  for (const size of sizes) {
    if (!existsSync(files[size])) {
      copyFileSync(from, fileOf('growing'));
      const campaign = open(fileOf('growing'));
      campaign.store.db.pragma('synchronous = OFF');
      while (campaign.head.entry < size) {
        const index = campaign.session.number % DISTINCT_EVENINGS;
        evenings[index] ??= await eveningFrom(game, state, seed + index);
        campaign.amend(() => campaign.sessions.end(Date.now()));
        for (const action of evenings[index]) must(campaign.act(action, { key: crypto.randomUUID().slice(-17) }));
        rewind(campaign, state);
      }
      campaign.close();
      renameSync(fileOf('growing'), files[size]);
    }
    from = files[size];
  }
  return { files, state };
}

export function rewind(campaign, state) {
  campaign.state = state;
  must(campaign.act({ type: 'note', text: 'The table was laid again.' }));
}
