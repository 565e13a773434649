import { addPicture, pictureUrl, placePicture, writeSetting } from '../../campaign/settings.ts';
import type { Preview } from '../../engine/game.ts';
import { refuse } from '../../engine/result.ts';
import { stageFor } from '../stage.ts';
import { ok, type Handlers } from './handler.ts';

function forTheTable({ title, lines, total, odds }: Preview): Preview {
  return { title, lines: lines.filter(({ secret }) => !secret), total, odds };
}

/** Play, and what the TV shows. */
export const table = {
  act(core, { action, key, ...seen }, peer) {
    const seat = core.passOf(peer)?.seat;
    // A phone writes at the same time as everyone else, so it names no revision.
    const acted = core.open.act(action, seat ? { seat, key } : { ...seen, key });
    if (acted.ok && !seat) {
      core.working = null;
      if (acted.moved) core.stage = null;
    }
    return acted;
  },

  preview(core, { action }) {
    const preview = core.open.preview(action);
    core.working = preview?.public ? forTheTable(preview) : null;
    return { ok: true, preview };
  },

  // Nothing records who asked.
  pause(core) {
    core.cover = 'pause';
    return ok;
  },

  cover(core, { cover }) {
    core.cover = cover;
    return ok;
  },

  show(core, { show }) {
    core.stage = show && stageFor(core, show);
    return ok;
  },

  look({ preferences }, change) {
    preferences.set({ look: { ...preferences.value.look, ...change } });
    return ok;
  },

  limits(core, limits) {
    const { open } = core;
    open.amend(() => Object.entries(limits).forEach(([key, value]) => writeSetting(open.store, key, value)));
    if (core.stage?.kind === 'limits') core.stage = stageFor(core, { kind: 'limits' });
    return ok;
  },

  addPicture: ({ open }, { base64 }) => ({
    ok: true,
    hash: open.amend(() => addPicture(open.store, Buffer.from(base64, 'base64'))),
  }),

  placePicture({ open }, { slot, hash }) {
    open.amend(() => placePicture(open.store, slot, hash));
    return ok;
  },

  picture({ open, stage }, { hash }, peer) {
    const onShow =
      Object.values(open.settings.pictures).includes(hash) || (stage?.kind === 'picture' && stage.hash === hash);
    if (!onShow && peer.kind !== 'console') return refuse('That picture is not on show.');
    return { ok: true, url: pictureUrl(open.store, hash) };
  },

  dismiss(core) {
    core.warning = null;
    return ok;
  },

  desktop: ({ shell }, request) => shell.desktop?.handle(request) ?? refuse('Only the desktop app can do that.'),
} satisfies Partial<Handlers>;
