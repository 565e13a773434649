import { writeFileSync } from 'node:fs';
import type { Campaign } from '../../campaign/campaign.ts';
import { fileNameOf, writeWhole } from '../../campaign/files.ts';
import { runJob } from '../../campaign/jobs.ts';
import { recapText, type RecapRequest } from '../../campaign/recap/index.ts';
import { viewAt } from '../stage.ts';
import { ok, type Handlers } from './handler.ts';

// About ten evenings. Beyond it a worker is worth its start-up, since play must not wait.
const ENTRIES_AT_ONCE = 2000;

function recapOf(campaign: Campaign, request: RecapRequest): string | Promise<string> {
  const span = request.session === undefined ? undefined : campaign.sessions.numbered(request.session);
  const entries = Math.min(span?.last ?? Infinity, campaign.head.entry) - (span?.first ?? 0);
  if (request.chapter !== undefined || entries <= ENTRIES_AT_ONCE) return recapText(campaign, request);
  return runJob({ kind: 'recap', from: campaign.store.file, request });
}

function amended(campaign: Campaign, change: () => void): typeof ok {
  campaign.amend(change);
  return ok;
}

/** The log, sessions, recaps and sheets. */
export const story = {
  contents: ({ open: { sessions, log } }) => ({
    ok: true,
    sessions: sessions.all(),
    chapters: log.chapters(),
    kinds: log.kinds(),
  }),

  find: ({ open }, { session, ...query }) => ({
    ok: true,
    lines: open.log.find({ ...query, span: session === undefined ? undefined : open.sessions.numbered(session) }),
  }),

  moment: ({ open }, { line }) => ({ ok: true, view: viewAt(open, line) }),
  editLine: ({ open }, { line, ...change }) => amended(open, () => open.log.edit(line, change)),
  titleSession: ({ open }, { session, title }) => amended(open, () => open.sessions.retitle(session, title)),
  mergeSession: ({ open }, { session }) => amended(open, () => open.sessions.merge(session)),
  splitSession: ({ open }, { line }) => amended(open, () => open.sessions.split(open.log.one(line).entry)),

  endSession({ open, library, warn }, { title }) {
    open.amend(() => open.sessions.end(open.now(), title));
    library.backUp(open.store.file, warn);
    return ok;
  },

  reopenSession(core) {
    const { open } = core;
    open.amend(() => open.sessions.reopen());
    if (core.stage?.kind === 'previously') core.stage = null;
    return ok;
  },

  recap: async ({ open }, request) => ({ ok: true, text: await recapOf(open, request) }),

  async saveRecap({ open, shell }, request) {
    const text = await recapOf(open, request);
    const part = request.session === undefined ? '' : `, session ${request.session}`;
    const name = `${fileNameOf(open.settings.title)}${part}.${request.format}`;
    const saved = await shell.save(name, (path) => writeWhole(path, (draft) => writeFileSync(draft, text), true));
    return { ok: true, ...saved };
  },

  sheets: ({ open }) => ({ ok: true, view: open.game.views.sheets(open.state) }),
} satisfies Partial<Handlers>;
