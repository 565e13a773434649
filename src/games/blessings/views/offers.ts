import { capitalised } from '../../../engine/words.ts';
import { KIND_NAMES, KINDS, KINDS_IN, type Blessing, type Kind, type Magic } from '../content/blessings.ts';
import { toFool, toSeeThrough } from '../rules/aim.ts';
import { formOf, ofKind, spellsOf } from '../rules/find.ts';
import { challengeName, nameOf, spellName } from '../rules/names.ts';
import { baseDice, blessingsInPlay, bonusOf, MOST_FORTUNE_SPENT } from '../rules/pool.ts';
import { whyNoMagic, whyNotAttempt } from '../rules/rolls.ts';
import type { Tale } from '../state.ts';

export interface Roller {
  id: string;
  name: string;
  player: string;
  colour: number;
  why: string | null;
  base: number;
  blessings: Blessing[];
  magics: Magic[];
  /** The most Fortune that they can spend. */
  fortune: number;
  /** The Ratings that they can act against here. */
  ratings: readonly Kind[];
}

interface Obstacle {
  against: string;
  rating?: Kind;
  label: string;
  difficulty: number;
  /** Those who have no need to roll against it. */
  past: string[];
}

export interface Offers {
  rollers: Roller[];
  items: { id: string; label: string; dice: number }[];
  obstacles: Obstacle[];
  /** Whom a Glamer or a charm can be cast at. */
  marks: { id: string; label: string; colour: number | null; difficulty: number }[];
  whyNoMagic: string | null;
}

function obstaclesOf(tale: Tale): Obstacle[] {
  const challenges = tale.challenges.flatMap((challenge): Obstacle[] => {
    if (challenge.hidden) return [];
    const each = { against: challenge.id, label: capitalised(challengeName(challenge)), past: [] };
    if (challenge.kind === 'task') return [{ ...each, difficulty: challenge.difficulty }];
    return KINDS.map((rating) => {
      return {
        ...each,
        rating,
        label: `${KIND_NAMES[rating]} of ${challengeName(challenge)}`,
        difficulty: challenge.ratings[rating],
      };
    });
  });
  const illusions = spellsOf(tale, 'Glamer').map((illusion) => ({
    against: illusion.id,
    label: `See through ${spellName(illusion)}`,
    difficulty: toSeeThrough(illusion),
    past: [illusion.caster, ...illusion.seenBy],
  }));
  return [...challenges, ...illusions];
}

export function offersOf(tale: Tale): Offers {
  const { world } = tale.scene!;
  const opponents = tale.challenges.filter((each) => each.kind === 'opponent').filter(({ hidden }) => !hidden);
  return {
    rollers: tale.fairies.map((fairy) => ({
      id: fairy.id,
      name: nameOf(fairy),
      player: fairy.player,
      colour: fairy.colour,
      why: whyNotAttempt(tale, { type: 'roll', fairy: fairy.id, dice: [] }) ?? null,
      base: baseDice(fairy),
      blessings: blessingsInPlay(tale, fairy),
      magics: ofKind(fairy.blessings, 'magic') as Magic[],
      fortune: Math.min(fairy.fortune, MOST_FORTUNE_SPENT),
      // A form brings a body into the Fairy World.
      ratings: world === 'fairy' && formOf(tale, fairy.id) ? KINDS : KINDS_IN[world],
    })),
    items: spellsOf(tale, 'Conjure')
      .map((item) => ({ id: item.id, label: capitalised(spellName(item)), dice: bonusOf(item) }))
      .filter(({ dice }) => dice),
    obstacles: obstaclesOf(tale),
    marks: [
      ...opponents.map((each) => {
        return { id: each.id, label: capitalised(challengeName(each)), colour: null, difficulty: each.ratings.magic };
      }),
      ...tale.fairies.map((each) => ({
        id: each.id,
        label: nameOf(each),
        colour: each.colour,
        difficulty: toFool(each),
      })),
    ],
    whyNoMagic: whyNoMagic(tale) ?? null,
  };
}
