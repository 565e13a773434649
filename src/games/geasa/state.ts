import { z } from 'zod';
import { ELEMENTS, FATES, FORMS, KINDS, MECHANICS } from './content/terms.ts';

const words = z.string();
const ref = z.string();
const count = z.int().min(0);
const dice = z.array(z.int().min(1).max(6));
const fate = z.enum(FATES).nullable();

const elements = z.object({ head: count, heart: count, life: count, loins: count });
const goal = z.object({ id: ref, text: words, fate });
/** `slot` is the value that it began with. One at zero stays here, because its slot stays used. */
const support = z.object({ id: ref, name: words, kind: z.enum(KINDS), slot: count, value: count });

const player = z.object({
  id: ref,
  name: words,
  colour: count,
  away: z.boolean(),
  standIn: ref.nullable(),
  person: z.object({ name: words, story: words }),
  elements: elements.nullable(),
  goals: z.array(goal),
  supports: z.array(support),
  fae: z.object({ name: words, who: words, want: words, weakness: words, distracted: z.boolean(), fate }),
  pool: dice,
  owes: count,
  /** The owner of each die that their Fae holds. */
  power: z.array(ref),
  scenes: count,
  lastEnding: words,
  /** Null until the epilogue has asked for it. */
  closing: words.nullable(),
});

const deal = z.object({ fae: ref, person: ref, power: words });

const geisWords = z.object({
  form: z.enum(FORMS),
  action: words,
  when: words,
  penalty: words,
  until: words,
  mechanic: z.enum(MECHANICS).nullable(),
});
const geis = geisWords.extend({ id: ref, fae: ref, person: ref, broken: z.boolean() });

const npp = z.object({ id: ref, name: words, about: words, controller: ref });

const end = z.object({ kind: z.enum(['person', 'fae', 'goal', 'support']), player: ref, id: ref.optional() });
const link = z.object({ from: end, to: end, as: z.enum(['ally', 'obstacle']) });

const part = z.object({
  player: ref,
  npp: ref.nullable(),
  bids: dice,
  support: z.object({ name: words, dice, side: z.enum(['for', 'against']) }).nullable(),
  /** Has passed since the last die or Support. */
  passed: z.boolean(),
});

const conflict = z.object({
  stakes: words,
  element: z.enum(ELEMENTS).nullable(),
  target: count.nullable(),
  /** The spotlight's comes first. */
  parts: z.array(part),
  turn: ref,
  /** Who last added a die or a Support, and so owns a line that is told afterwards. */
  lastBidder: ref.nullable(),
  /** The Fae whose power ended the bidding. */
  magic: ref.nullable(),
  /** Once there is one the dice have gone home, and `bids` only keeps the tally. */
  narrator: ref.nullable(),
});

export const context = z.object({
  players: z.array(player),
  first: ref.nullable(),
  begun: z.boolean(),
  /** A later session has opened, and the table is putting its dice back in place. */
  layingOut: z.boolean(),
  /** Who has no more to say in this phase of set-up. */
  skipped: z.array(ref),
  houseRules: z.object({ plainOnes: z.boolean(), oneSupport: z.boolean() }),
  /** Oldest first. */
  deals: z.array(deal),
  geasa: z.array(geis),
  npps: z.array(npp),
  links: z.array(link),
  scenes: count,
  lastSpotlight: ref.nullable(),
  scene: z.object({ spotlight: ref, setting: words, npps: z.array(ref) }).nullable(),
  conflict: conflict.nullable(),
  /** The last line of narration, which the TV shows. */
  latest: words,
});

export type Tale = z.infer<typeof context>;
export type Player = z.infer<typeof player>;
export type Elements = z.infer<typeof elements>;
export type Support = z.infer<typeof support>;
export type Deal = z.infer<typeof deal>;
export type GeisWords = z.infer<typeof geisWords>;
export type Geis = z.infer<typeof geis>;
export type Npp = z.infer<typeof npp>;
export type End = z.infer<typeof end>;
export type Link = z.infer<typeof link>;
export type Part = z.infer<typeof part>;
export type Conflict = z.infer<typeof conflict>;

export const UNTOLD: Tale = {
  players: [],
  first: null,
  begun: false,
  layingOut: false,
  skipped: [],
  houseRules: { plainOnes: false, oneSupport: false },
  deals: [],
  geasa: [],
  npps: [],
  links: [],
  scenes: 0,
  lastSpotlight: null,
  scene: null,
  conflict: null,
  latest: '',
};
