import { sum } from '../../../engine/dice.ts';
import { counted } from '../../../engine/words.ts';
import type { Attempt } from '../actions.ts';
import { KINDS_IN, WORLD_NAMES, type Blessing } from '../content/blessings.ts';
import type { Fairy, Spell, Tale } from '../state.ts';
import { fairyOf, formOf, NO_FAIRY, ofKind, spellOf, whyRepeated } from './find.ts';
import { nameOf, spellName } from './names.ts';

/** Keeps every pool within the 100 dice that an action can carry. */
export const MOST_FORTUNE_SPENT = 80;

export function isUnlucky({ fortune, misfortune }: Fairy): boolean {
  return misfortune > fortune;
}

export function baseDice(fairy: Fairy): number {
  return isUnlucky(fairy) ? 2 : 3;
}

export function bonusOf(item: Spell): number {
  return item.level - 1;
}

/** The fairy's own blessings that apply in this scene's world, and then those of their form. */
export function blessingsInPlay(tale: Tale, fairy: Fairy): Blessing[] {
  const own = tale.scene
    ? KINDS_IN[tale.scene.world].flatMap((kind) => ofKind(fairy.blessings, kind))
    : fairy.blessings;
  return [...new Set([...own, ...(formOf(tale, fairy.id)?.blessings ?? [])])];
}

export function blessingsUsed(move: Attempt): Blessing[] {
  return [...new Set([...(move.type === 'cast' ? [move.magic] : []), ...(move.blessings ?? [])])];
}

/** Where each die of the pool comes from. */
export function workingOf(tale: Tale, move: Attempt): { label: string; dice: number }[] {
  const fairy = fairyOf(tale, move.fairy)!;
  const item = spellOf(tale, move.item);
  return [
    { label: isUnlucky(fairy) ? 'Dogged by Misfortune' : 'To start', dice: baseDice(fairy) },
    ...blessingsUsed(move).map((label) => ({ label, dice: 1 })),
    ...(move.fortune ? [{ label: 'Fortune spent', dice: move.fortune }] : []),
    ...(item ? [{ label: spellName(item), dice: bonusOf(item) }] : []),
  ];
}

export function poolSize(tale: Tale, move: Attempt): number {
  return sum(workingOf(tale, move).map(({ dice }) => dice));
}

export function whyNotPool(tale: Tale, move: Attempt): string | undefined {
  const fairy = fairyOf(tale, move.fairy);
  if (!fairy) return NO_FAIRY;
  const name = nameOf(fairy);
  if (!fairy.blessings.length) return `${name} has no blessings yet. Choose or roll them first.`;

  const inPlay = blessingsInPlay(tale, fairy);
  const idle = blessingsUsed(move).find((blessing) => !inPlay.includes(blessing));
  if (idle) {
    return fairy.blessings.includes(idle)
      ? `${idle} does nothing in ${WORLD_NAMES[tale.scene!.world]}. It needs a scene in the other world.`
      : `${name} does not have the blessing ${idle}.`;
  }

  const { fortune = 0, item } = move;
  if (fortune > fairy.fortune) return `${name} has ${fairy.fortune || 'no'} Fortune, and cannot spend ${fortune}.`;
  if (fortune > MOST_FORTUNE_SPENT) return `One roll can take ${counted(MOST_FORTUNE_SPENT, 'point')} of Fortune.`;
  if (item && spellOf(tale, item)?.magic !== 'Conjure') return 'There is no such conjured item in play.';
  return whyRepeated(move.blessings ?? []);
}
