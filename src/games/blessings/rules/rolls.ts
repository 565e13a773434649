import type { Changes, Checks } from '../../../engine/chart.ts';
import { sum } from '../../../engine/dice.ts';
import { countedDice, listed } from '../../../engine/words.ts';
import type { Attempt, Move, MoveOf } from '../actions.ts';
import type { Roll, Tale } from '../state.ts';
import { aimOf } from './aim.ts';
import { mark } from './challenges.ts';
import { challengeOf, fairyOf, spellOf } from './find.ts';
import { keepChoices, keepOf, meets, type Keep } from './keep.ts';
import { spellName } from './names.ts';
import { blessingsUsed, poolSize, whyNotPool } from './pool.ts';

export function whyNoMagic(tale: Tale): string | undefined {
  if (tale.scene!.world !== 'fairy') return 'Magic works only in the Fairy World. It needs a scene there.';
}

/** Everything that stands in an attempt's way before its dice are thrown. */
export function whyNotAttempt(tale: Tale, move: Attempt): string | undefined {
  const aim = aimOf(tale, move);
  const barred = move.type === 'cast' ? whyNoMagic(tale) : undefined;
  return barred ?? whyNotPool(tale, move) ?? (typeof aim === 'string' ? aim : undefined);
}

/** The keep that was made, once there is one. */
export function outcomeOf({ dice, kept }: Roll): Keep | null {
  return kept && keepOf(dice, kept);
}

function chosen(roll: Roll, { dice }: MoveOf<'keep'>): Keep {
  return dice ? keepOf(roll.dice, dice)! : keepChoices(roll.dice, roll.difficulty)[0]!;
}

export function leavesSpell(roll: Roll, move: MoveOf<'keep'>): boolean {
  return roll.magic !== null && chosen(roll, move).effect > 0;
}

function whyNotCount(dice: number[], count: number): string | false {
  return dice.length !== count && `This pool has ${countedDice(count)}, not ${dice.length}.`;
}

function whyNotThrow(tale: Tale, move: Attempt): string | false {
  return whyNotAttempt(tale, move) ?? whyNotCount(move.dice, poolSize(tale, move));
}

export const rollChecks: Checks<Tale, Move> = {
  roll: whyNotThrow,
  cast: whyNotThrow,
  correctDice: ({ roll }, { dice }) => whyNotCount(dice, roll!.dice.length),
  keep({ roll }, { dice }) {
    if (!dice) return;
    if (!keepOf(roll!.dice, dice)) return `Only dice that were rolled can be kept: ${listed(roll!.dice)}.`;
    if (!meets(dice, roll!.difficulty)) {
      return `Those dice make ${sum(dice)}, and the effort must reach ${roll!.difficulty}. Keep more of them.`;
    }
  },
};

function attempt(tale: Tale, move: Attempt): void {
  const { fairy, fortune = 0, dice } = move;
  const plain = move.type === 'roll' ? move : undefined;
  const item = spellOf(tale, move.item);
  tale.roll = {
    fairy,
    magic: move.type === 'cast' ? move.magic : null,
    text: plain?.text ?? '',
    blessings: blessingsUsed(move),
    fortune,
    item: item ? spellName(item) : null,
    ...(aimOf(tale, move) as Pick<Roll, 'target' | 'difficulty'>),
    rating: plain?.rating ?? null,
    resist: plain?.resist ?? false,
    dice,
    kept: null,
    progress: null,
    spell: null,
  };
  fairyOf(tale, fairy)!.fortune -= fortune;
}

export const rollChanges: Changes<Tale, Move> = {
  roll: attempt,
  cast: attempt,
  correctDice(tale, { dice }) {
    tale.roll!.dice = dice;
  },
  keep(tale, move) {
    const roll = tale.roll!;
    const keep = chosen(roll, move);
    const fairy = fairyOf(tale, roll.fairy)!;
    roll.kept = keep.kept;
    fairy.fortune += keep.fortune;
    fairy.misfortune += keep.misfortune;
    if (roll.magic || roll.resist) return;

    const challenge = challengeOf(tale, roll.target?.id);
    if (challenge) roll.progress = mark(tale, challenge, keep.effect);
    const illusion = spellOf(tale, roll.target?.id);
    if (illusion?.magic === 'Glamer' && !illusion.seenBy.includes(fairy.id)) illusion.seenBy.push(fairy.id);
  },
};
