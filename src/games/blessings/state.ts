import { z } from 'zod';
import type { State } from '../../engine/game.ts';
import { faces, id } from '../../engine/schema.ts';
import { BLESSINGS, EVERY_BLESSING, KINDS, RATINGS, WORLDS } from './content/blessings.ts';

export const blessings = z.array(z.enum(EVERY_BLESSING)).max(EVERY_BLESSING.length);
export const magic = z.enum(BLESSINGS.magic);
export const kind = z.enum(KINDS);
export const world = z.enum(WORLDS);
export const rating = z.literal(RATINGS, 'must be 6, 9, 12, 15 or 18');
export const ratings = z.object({ body: rating, mind: rating, magic: rating });
export const level = z.int().min(1).max(4);

const words = z.string();
const count = z.int().min(0);

const fairy = z.object({
  id,
  player: words,
  colour: count,
  name: words,
  guise: words,
  curse: words,
  about: words,
  /** The player has been asked for these words, so they are not asked again. */
  described: z.boolean(),
  blessings,
  fortune: count,
  misfortune: count,
});

const tracked = { id, name: words, notes: words, hidden: z.boolean(), marked: count, track: count };
const challenge = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('opponent'), ...tracked, ratings }),
  z.object({ kind: z.literal('task'), ...tracked, difficulty: count }),
]);

/** The name is copied, because a beaten opponent leaves the state while a charm on them stays. */
const target = z.object({
  kind: z.enum(['opponent', 'task', 'illusion', 'fairy', 'stranger']),
  id: id.nullable(),
  name: words,
});

const cast = { id, caster: id, name: words, level, until: count.nullable() };
const spell = z.discriminatedUnion('magic', [
  z.object({ magic: z.literal('Conjure'), ...cast }),
  z.object({ magic: z.literal('Glamer'), ...cast, target: target.nullable(), seenBy: z.array(id) }),
  z.object({ magic: z.literal('Shapechange'), ...cast, blessings, scenes: count }),
  z.object({ magic: z.literal('Summon'), ...cast, blessings, curse: words }),
  z.object({ magic: z.literal('Enchant'), ...cast, target, banked: count }),
]);

const roll = z.object({
  fairy: id,
  magic: magic.nullable(),
  text: words,
  blessings,
  fortune: count,
  item: words.nullable(),
  target: target.nullable(),
  rating: kind.nullable(),
  resist: z.boolean(),
  difficulty: count,
  dice: faces,
  kept: faces.nullable(),
  /** The target's track after the keep. */
  progress: z.object({ marked: count, track: count }).nullable(),
  /** What the effect was spent on. */
  spell: id.nullable(),
});

export const context = z.object({
  moral: words,
  now: count,
  scenes: count,
  /** `indulged` holds the fairies and beings whose curse has had its turn. */
  scene: z.object({ world, setting: words, indulged: z.array(id) }).nullable(),
  /** What the last scene changed, or the tale's closing words. */
  closing: words,
  fairies: z.array(fairy),
  challenges: z.array(challenge),
  spells: z.array(spell),
  /** The roll in hand, which stays on show until the story moves on. */
  roll: roll.nullable(),
});

export type Tale = z.infer<typeof context>;
export type TaleState = State<Tale>;
export type Fairy = z.infer<typeof fairy>;
export type Challenge = z.infer<typeof challenge>;
export type Target = z.infer<typeof target>;
export type Spell = z.infer<typeof spell>;
export type SpellOf<M extends Spell['magic']> = Extract<Spell, { magic: M }>;
export type Roll = z.infer<typeof roll>;
export type Step = 'setup' | 'between' | 'acting' | 'keeping' | 'shaping' | 'ended';
