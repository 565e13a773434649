import { z } from 'zod';
import type { State } from '../../engine/game.ts';
import { face, id } from '../../engine/schema.ts';
import { FESTIVALS } from './content/festivals.ts';
import { ARENAS, DIFFICULTIES, KINDS, OUTCOMES, RESULTS, TERMS } from './content/terms.ts';

const words = z.string();
const count = z.int().min(0);
const zeroOrOne = z.literal([0, 1]);
const difficulty = z.enum(DIFFICULTIES);
const stats = z.object({ mind: count, body: count, spirit: count });

/** Damage is a fact too, with points below zero. */
const fact = z.object({ id, name: words, points: z.int() });

const character = z.object({
  id,
  player: words,
  name: words,
  description: words,
  colour: count,
  stats: stats.nullable(),
  facts: z.array(fact.extend({ kind: z.enum(KINDS) })),
  damage: z.array(fact.extend({ term: z.enum(TERMS) })),
  goals: z.array(z.object({ id, text: words, outcome: z.enum(OUTCOMES).nullable() })),
  /** Starting points that have gone into facts. */
  spent: count,
  /** Has not been in a conflict yet, so a corrected fact still counts against the starting points. */
  fresh: z.boolean(),
  positive: count,
  negative: count,
  /** Conflicts of this year. */
  won: count,
  lost: count,
});

const opponent = z.object({
  id,
  name: words,
  notes: words,
  stats,
  facts: z.array(fact),
  /** Has entered a conflict, so the table knows the name. */
  met: z.boolean(),
  /** Made up on the spot, and gone when the episode ends. */
  passing: z.boolean(),
});

const side = z.object({
  id,
  stat: count,
  called: z.array(fact),
  start: count,
  points: count,
  /** Null for the moderator's opponent, who never rolls. */
  difficulty: difficulty.nullable(),
  /** Experience that is credited when the conflict ends. */
  positive: count,
  negative: count,
});

const roll = z.object({
  by: zeroOrOne,
  die: face,
  reads: face,
  result: z.enum(RESULTS),
  /** Null for the roll of reserves. */
  wager: count.nullable(),
  /** Null while the player is choosing. */
  choice: zeroOrOne.nullable(),
});

const conflict = z.object({
  stakes: words,
  arena: z.enum(ARENAS).nullable(),
  /** The one who started it is first. */
  sides: z.tuple([side, side]),
  turn: zeroOrOne,
  turns: count,
  wager: count.nullable(),
  roll: roll.nullable(),
  /** The moderator's word on the roll of reserves. */
  overruled: difficulty.nullable(),
  ending: z
    .object({ winner: zeroOrOne.nullable(), how: z.enum(['points', 'reserves', 'conceded', 'calledOff']) })
    .nullable(),
});

export const context = z.object({
  houseRules: z.object({ factPoints: count, gainTaken: z.boolean(), penaltyPerPoint: z.boolean() }),
  year: z.int().min(1),
  /** The episode that is being played or prepared, from 1. */
  episode: z.int().min(1).max(FESTIVALS.length),
  episodes: z.array(z.object({ title: words, notes: words })).length(FESTIVALS.length),
  /** Milliseconds played before `since`, which is null while the clock stands still. */
  clock: z.object({ banked: count, since: z.number().nullable() }),
  scene: z.object({ title: words, setting: words }).nullable(),
  characters: z.array(character),
  opponents: z.array(opponent),
  conflict: conflict.nullable(),
});

export type Context = z.infer<typeof context>;
export type City = State<Context>;
export type Character = z.infer<typeof character>;
export type Opponent = z.infer<typeof opponent>;
export type Fact = z.infer<typeof fact>;
export type Stats = z.infer<typeof stats>;
export type Conflict = z.infer<typeof conflict>;
export type Side = z.infer<typeof side>;
export type Roll = z.infer<typeof roll>;
export type HouseRules = Context['houseRules'];

export type Step =
  | 'making'
  | 'preparing'
  | 'playing'
  | 'stakes'
  | 'facts'
  | 'wager'
  | 'roll'
  | 'choice'
  | 'reserves'
  | 'experience'
  | 'reckoning';

export function blankEpisodes(): Context['episodes'] {
  return FESTIVALS.map(() => ({ title: '', notes: '' }));
}

export const initialContext: Context = {
  houseRules: { factPoints: 10, gainTaken: false, penaltyPerPoint: false },
  year: 1,
  episode: 1,
  episodes: blankEpisodes(),
  clock: { banked: 0, since: null },
  scene: null,
  characters: [],
  opponents: [],
  conflict: null,
};
