import { z } from 'zod';
import type { Acted } from '../campaign/campaign.ts';
import type { Listing } from '../campaign/library.ts';
import type { Line } from '../campaign/log.ts';
import type { Session } from '../campaign/sessions.ts';
import type { Preview } from '../engine/game.ts';
import type { Result } from '../engine/result.ts';
import { filled, id, text } from '../engine/schema.ts';
import type { Audience } from './frames.ts';

const path = z.string().min(1).max(4096);
const count = z.int().min(0);
const title = z.string().max(200, 'is longer than the limit of 200 characters').pipe(text);
const file = z.object({ file: path });
const nothing = z.object({});

const scope = z.object({
  session: count.optional(),
  chapter: count.optional(),
  dice: z.boolean().optional(),
  private: z.boolean().optional(),
});

export const look = z.object({
  scale: z.number().min(0.8).max(1.2),
  margin: z.number().min(0).max(8),
  hints: z.boolean(),
  oneScreen: z.boolean(),
});

const show = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['previously', 'limits', 'testCard']) }),
  z.object({ kind: z.literal('join'), address: count }),
  z.object({ kind: z.literal('replay'), line: count }),
  z.object({ kind: z.literal('picture'), hash: id }),
  z.object({ kind: z.literal('text'), text: filled }),
  z.object({ kind: z.enum(['rule', 'extra']), id }),
]);

const paper = z.enum(['A4', 'Letter']);

const desktop = z.discriminatedUnion('do', [
  z.object({ do: z.enum(['identify', 'chooseFile', 'fullScreen']) }),
  z.object({ do: z.literal('display'), number: count }),
  z.object({ do: z.literal('mode'), mode: z.enum(['auto', 'window', 'off']) }),
  z.object({ do: z.literal('copy'), text: z.string() }),
  z.object({ do: z.enum(['print', 'pdf']), name: text, paper, inches: z.tuple([z.number(), z.number()]).optional() }),
]);

/** Every call that a page can make, with the shape of its input. */
export const CALLS = {
  act: z.object({
    action: z.unknown(),
    revision: count.optional(),
    key: z.string().max(64).optional(),
    rolled: z.boolean().optional(),
    confirmed: count.optional(),
  }),
  preview: z.object({ action: z.unknown() }),
  pause: nothing,
  cover: z.object({ cover: z.enum(['pause', 'blank']).nullable() }),
  show: z.object({ show: show.nullable() }),
  look: look.partial(),
  limits: z.object({ lines: text, veils: text }),
  addPicture: z.object({ base64: z.string() }),
  placePicture: z.object({ slot: z.string().max(120), hash: id.nullable() }),
  picture: z.object({ hash: id }),
  dismiss: nothing,

  library: nothing,
  create: z.object({ game: id, title }),
  sample: z.object({ game: id }),
  open: file,
  close: nothing,
  rename: z.object({ file: path, title: title.pipe(filled) }),
  duplicate: z.object({ file: path, restored: z.boolean().optional() }),
  discard: file,
  recover: file,
  /** A campaign or an export from outside the library. */
  take: z.object({ file: path, uploaded: z.boolean() }),
  save: z.object({ file: path, as: z.enum(['copy', 'json']) }),

  contents: nothing,
  find: z.object({
    words: text.optional(),
    kind: id.optional(),
    person: id.optional(),
    session: count.optional(),
    before: count.optional(),
    after: count.optional(),
    private: z.boolean().optional(),
    limit: count.max(500),
  }),
  moment: z.object({ line: count }),
  editLine: z.object({
    line: count,
    starred: z.boolean().optional(),
    omitted: z.boolean().optional(),
    text: text.optional(),
  }),
  endSession: z.object({ title }),
  reopenSession: nothing,
  titleSession: z.object({ session: count, title }),
  mergeSession: z.object({ session: count }),
  splitSession: z.object({ line: count }),
  recap: scope.extend({ format: z.enum(['article', 'chat']) }),
  saveRecap: scope.extend({ format: z.enum(['md', 'html']) }),
  sheets: nothing,

  share: z.object({ on: z.boolean() }),
  admit: z.object({ guest: count, approved: z.boolean() }),
  knock: z.object({ seat: id.nullable() }),
  desktop,
};

export type CallName = keyof typeof CALLS;
export type Input<N extends CallName> = z.input<(typeof CALLS)[N]>;
export type Show = z.infer<typeof show>;
export type DesktopRequest = z.infer<typeof desktop>;
export type Paper = z.infer<typeof paper>;

/** The console may make any call but `knock`. The others may make only these. */
export const OPEN_TO: Record<Exclude<Audience, 'console'>, CallName[]> = {
  table: ['picture'],
  seat: ['act', 'pause'],
  door: ['knock'],
};

/** Where a file went: a path on the desktop, a download in a browser, or neither if the dialog was cancelled. */
export interface Saved {
  path?: string;
  download?: string;
}

export interface GameCard {
  id: string;
  name: string;
  blurb: string;
  credit: string;
}

interface Replies {
  preview: { preview: Preview | null };
  addPicture: { hash: string };
  picture: { url: string };
  library: { games: GameCard[]; campaigns: (Listing & { held: boolean })[]; bin: Listing[] };
  discard: { file: string };
  save: Saved;
  contents: { sessions: Session[]; chapters: Line[]; kinds: string[] };
  find: { lines: Line[] };
  moment: { view: unknown };
  recap: { text: string };
  saveRecap: Saved;
  sheets: { view: unknown };
  knock: { token: string };
  desktop: Saved;
}

export type Reply<N extends CallName> = N extends 'act' ? Acted : Result<N extends keyof Replies ? Replies[N] : object>;
