import { basename, extname } from 'node:path';
import { Failure } from '../../campaign/failure.ts';
import { EXTENSION, fileNameOf } from '../../campaign/files.ts';
import { runJob, type Job } from '../../campaign/jobs.ts';
import { createCampaign, mustKnow } from '../../campaign/open.ts';
import { writeSample } from '../../campaign/samples.ts';
import { writeSetting } from '../../campaign/settings.ts';
import { games } from '../../games/index.ts';
import type { Core } from '../core.ts';
import { ok, type Handlers } from './handler.ts';

async function withProgress(core: Core, label: string, job: Job): Promise<void> {
  const progress = { label, done: 0 };
  core.jobs.add(progress);
  core.publish();
  try {
    await runJob(job, (done) => {
      if (done - progress.done < 0.02) return;
      progress.done = done;
      core.publish();
    });
  } finally {
    core.jobs.delete(progress);
    core.publish();
  }
}

/** Opens a campaign where it lies. An export, or a browser's upload, becomes a new campaign in the library. */
export async function takeFile(core: Core, file: string, uploaded = false): Promise<void> {
  if (extname(file).toLowerCase() === '.json') {
    const to = core.library.pathFor(basename(file, extname(file)));
    await withProgress(core, 'Importing', { kind: 'import', from: file, to });
    return core.openFile(to);
  }
  return core.openFile(uploaded ? await core.library.duplicate(file, '') : file);
}

/** Campaigns as whole files. */
export const library = {
  library: ({ library, preferences }) => ({
    ok: true,
    games: games.map(({ id, name, blurb, credit }) => ({ id, name, blurb, credit })),
    campaigns: library.list(preferences.value.recent).map((each) => ({ ...each, held: library.holds(each.file) })),
    bin: library.binned(),
  }),

  async create(core, input) {
    const game = mustKnow(input.game);
    const title = input.title || `A tale of ${game.name}`;
    const file = core.library.pathFor(title);
    createCampaign(file, game, title);
    await core.openFile(file);
    return ok;
  },

  async sample(core, input) {
    const game = mustKnow(input.game);
    const file = core.library.pathFor(game.sampleTitle);
    writeSample(file, game);
    await core.openFile(file);
    return ok;
  },

  open: (core, { file }) => core.openFile(file).then(() => ok),
  close: (core) => core.closeCampaign().then(() => ok),
  take: (core, { file, uploaded }) => takeFile(core, file, uploaded).then(() => ok),

  rename(core, { file, title }) {
    const campaign = core.campaign?.store.file === file ? core.campaign : core.library.open(file, core.warn);
    try {
      campaign.amend(() => writeSetting(campaign.store, 'title', title));
    } finally {
      if (campaign !== core.campaign) campaign.close();
    }
    return ok;
  },

  async duplicate({ library }, { file, restored }) {
    await library.duplicate(file, restored ? ' (restored)' : ' (copy)');
    return ok;
  },

  async discard(core, { file }) {
    if (core.campaign?.store.file === file) await core.closeCampaign();
    return { ok: true, file: core.library.discard(file) };
  },

  recover({ library }, { file }) {
    library.recover(file);
    return ok;
  },

  async save(core, { file: from, as }) {
    const name = fileNameOf(core.library.listing(from).title) + (as === 'json' ? '.json' : EXTENSION);
    const saved = await core.shell.save(name, (to) => {
      if (to === from || to === core.campaign?.store.file) throw new Failure('A copy cannot replace an open campaign.');
      return as === 'json'
        ? withProgress(core, 'Exporting', { kind: 'export', from, to })
        : withProgress(core, 'Saving a copy', { kind: 'copy', from, to, replace: true });
    });
    return { ok: true, ...saved };
  },
} satisfies Partial<Handlers>;
