import { z } from 'zod';
import type { State } from '../../engine/game.ts';
import { face, faces, id } from '../../engine/schema.ts';
import {
  AFFLICTIONS,
  AUTHORITIES,
  CIRCUMSTANCES,
  CURES,
  DURATIONS,
  EFFECTS,
  KINDS,
  OUTRAGES,
  TEMPERS,
  USES,
  WRITINGS,
} from './content/terms.ts';

export function keyOf<K extends string>(table: Record<K, unknown>): z.ZodEnum<{ [P in K]: P }> {
  return z.enum(Object.keys(table) as K[]);
}

const words = z.string();
const count = z.int().min(0);
const ANGER = 'must be a whole number from 1 to 6';
export const anger = z.int(ANGER).min(1, ANGER).max(6, ANGER);
export const authority = keyOf(AUTHORITIES);
export const temper = keyOf(TEMPERS);

export const callingTerms = z.object({
  use: keyOf(USES),
  chanters: count.optional(),
  writing: keyOf(WRITINGS).optional(),
});

export const curseTerms = z.object({
  authority,
  outrage: keyOf(OUTRAGES).optional(),
  hurt: count.optional(),
  circumstances: z.array(keyOf(CIRCUMSTANCES)).max(20).optional(),
  effect: keyOf(EFFECTS).default('debilitating'),
  duration: keyOf(DURATIONS),
});

const being = z.object({
  id,
  kind: z.enum(KINDS),
  name: words,
  about: words,
  trueName: words,
  /** The true name has been spoken aloud, so everyone may see it. */
  called: z.boolean(),
  // The rest is for characters.
  player: words,
  colour: count.nullable(),
  anger: anger.nullable(),
  passions: z.array(z.object({ id, text: words })),
  affliction: z.object({ kind: z.enum(AFFLICTIONS), until: count, suspended: z.boolean() }).nullable(),
});

/** An entry of the ledger: the caller knows the thing's true name. */
const bond = z.object({ caller: id, thing: id, temper });

const curse = z.object({
  id,
  /** They may have left the roster since. */
  caster: id,
  bearer: id,
  text: words,
  offence: words,
  authority,
  effect: keyOf(EFFECTS),
  /** Null while the hatred lasts. */
  until: count.nullable(),
  beyond: z.boolean(),
  mishap: words,
});

// A moment's `dice` are empty until they are rolled.
const calling = z.object({
  kind: z.literal('calling'),
  who: id,
  thing: id,
  terms: callingTerms,
  temper,
  penalty: z.int(),
  text: words,
  dice: faces,
  restored: z.boolean(),
});

const cursing = z.object({
  kind: z.literal('cursing'),
  who: id,
  victim: id,
  curse: id,
  terms: curseTerms,
  penalty: z.int(),
  text: words,
  offence: words,
  dice: faces,
  mishapDie: face.nullable(),
});

const provocation = z.object({ kind: z.literal('provocation'), who: id, anger, text: words, dice: faces });

const crisis = z.object({
  kind: z.literal('crisis'),
  who: id,
  passion: z.object({ id, text: words }),
  anger,
  ownDoing: z.boolean(),
  text: words,
  dice: faces,
  /** How long the affliction lasts, once that is known. */
  hours: count.nullable(),
});

const cure = z.object({
  kind: z.literal('cure'),
  who: id,
  by: id,
  means: keyOf(CURES),
  of: z.enum(AFFLICTIONS),
  worked: z.boolean(),
});

const time = z.object({
  kind: z.literal('time'),
  hours: count,
  ended: z.array(z.object({ what: z.enum([...AFFLICTIONS, 'curse']), who: id, text: words })),
});

export const context = z.object({
  now: count,
  roster: z.array(being),
  ledger: z.array(bond),
  curses: z.array(curse),
  /** Only the entries that the GM has rewritten. */
  mishaps: z.array(z.object({ authority, die: face, text: words })),
  scenes: count,
  scene: z.object({ title: words, setting: words, latest: words }).nullable(),
  /** What the TV dwells on: the roll in hand, or the last thing that happened. */
  moment: z.discriminatedUnion('kind', [calling, cursing, provocation, crisis, cure, time]).nullable(),
});

export type Tale = z.infer<typeof context>;
export type NamesState = State<Tale>;
export type Being = z.infer<typeof being>;
export type Bond = z.infer<typeof bond>;
export type Curse = z.infer<typeof curse>;
export type CallingTerms = z.infer<typeof callingTerms>;
export type CurseTerms = z.infer<typeof curseTerms>;
export type Moment = NonNullable<Tale['moment']>;
export type MomentOf<K extends Moment['kind']> = Extract<Moment, { kind: K }>;
export type RolledMoment = Extract<Moment, { dice: number[] }>;
