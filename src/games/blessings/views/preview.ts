import { sum } from '../../../engine/dice.ts';
import type { Preview } from '../../../engine/game.ts';
import { capitalised, countedDice, signed } from '../../../engine/words.ts';
import type { Attempt, Move } from '../actions.ts';
import type { Magic } from '../content/blessings.ts';
import { MENUS } from '../content/magics.ts';
import { aimOf } from '../rules/aim.ts';
import { keepOf, meets } from '../rules/keep.ts';
import { called } from '../rules/names.ts';
import { effectOdds, type EffectOdds } from '../rules/odds.ts';
import { poolSize, workingOf } from '../rules/pool.ts';
import { whyNotAttempt } from '../rules/rolls.ts';
import { whyNotNow } from '../rules/why-not.ts';
import type { Tale, TaleState } from '../state.ts';
import { gainsOf } from '../story/rolls.ts';
import { deedOf } from './roll.ts';

type Odds = NonNullable<Preview['odds']>;

const BANDS = 5;

/** A big pool has too many effects to list, so the unlikely ends are each gathered into one band. */
function plainOdds({ effect }: EffectOdds): Odds {
  const top = effect.findLastIndex((chance) => chance > 0);
  const likeliest = effect.indexOf(Math.max(...effect));
  const first = Math.max(0, Math.min(likeliest - 2, top - BANDS + 1));
  return Array.from({ length: BANDS }, (_, band) => {
    const from = band ? first + band : 0;
    const to = band < BANDS - 1 ? first + band : Math.max(from, top);
    const label = `Effect ${from === to ? from : `${from}–${to}`}`;
    return { label, chance: sum(effect.slice(from, to + 1)), good: true };
  });
}

function spellOdds({ effect }: EffectOdds, magic: Magic): Odds {
  const { columns } = MENUS[magic];
  const bought = columns.map(({ name }, index) => {
    const level = index + 1;
    return {
      label: name,
      chance: sum(effect.slice(level, level < columns.length ? level + 1 : undefined)),
      good: true,
    };
  });
  return [{ label: 'No spell', chance: effect[0]! }, ...bought];
}

function previewAttempt(tale: Tale, move: Attempt): Preview | null {
  const aim = aimOf(tale, move);
  if (typeof aim === 'string' || whyNotAttempt(tale, move)) return null;
  const pool = poolSize(tale, move);
  const odds = effectOdds(pool, aim.difficulty);
  const deed =
    move.type === 'cast'
      ? deedOf(tale, { magic: move.magic, target: aim.target })
      : deedOf(tale, { magic: null, target: aim.target, text: move.text, resist: move.resist }, move.rating);
  return {
    title: `${called(tale, move.fairy)} ${deed}`,
    lines: workingOf(tale, move).map(({ label, dice }, index) => ({
      label: capitalised(label),
      value: index ? signed(dice) : String(dice),
    })),
    total: { label: `Against ${aim.difficulty}`, value: countedDice(pool) },
    odds: [
      { label: 'Fails', chance: odds.failure, good: false },
      ...(move.type === 'cast' ? spellOdds(odds, move.magic) : plainOdds(odds)).filter(({ chance }) => chance > 0),
    ],
    public: true,
  };
}

function previewKeep({ roll }: Tale, dice: number[]): Preview | null {
  const keep = keepOf(roll!.dice, dice);
  if (!keep) return null;
  const enough = meets(dice, roll!.difficulty);
  return {
    title: enough ? capitalised(gainsOf(keep)) : 'Not enough yet',
    lines: [],
    total: { label: `Effort, against ${roll!.difficulty}`, value: String(keep.effort) },
  };
}

/** The dice of an attempt are ignored, since it is asked before they are thrown. */
export function preview(state: TaleState, move: Move): Preview | null {
  if (whyNotNow(state, move.type)) return null;
  if (move.type === 'keep') return move.dice ? previewKeep(state.context, move.dice) : null;
  return move.type === 'roll' || move.type === 'cast' ? previewAttempt(state.context, move) : null;
}
