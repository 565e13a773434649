import { leafOf } from '../../../engine/chart.ts';
import { BLESSINGS, type Blessing, type Kind } from '../content/blessings.ts';
import type { Challenge, Fairy, Spell, SpellOf, Step, Tale, TaleState } from '../state.ts';

export const NO_FAIRY = 'There is no such fairy in this tale.';
export const NO_CHALLENGE = 'There is no such opponent or task on the table.';
export const NO_SPELL = 'There is no such spell in play.';

export function stepOf(state: TaleState): Step {
  return leafOf(state.value) as Step;
}

export function fairyOf(tale: Tale, id: string | null | undefined): Fairy | undefined {
  return tale.fairies.find((fairy) => fairy.id === id);
}

export function challengeOf(tale: Tale, id: string | null | undefined): Challenge | undefined {
  return tale.challenges.find((challenge) => challenge.id === id);
}

export function spellOf(tale: Tale, id: string | null | undefined): Spell | undefined {
  return tale.spells.find((spell) => spell.id === id);
}

export function spellsOf<M extends Spell['magic']>(tale: Tale, magic: M): SpellOf<M>[] {
  return tale.spells.filter((spell): spell is SpellOf<M> => spell.magic === magic);
}

export function formOf(tale: Tale, fairy: string): SpellOf<'Shapechange'> | undefined {
  return spellsOf(tale, 'Shapechange').find(({ caster }) => caster === fairy);
}

export function ofKind(blessings: readonly Blessing[], kind: Kind): Blessing[] {
  return BLESSINGS[kind].filter((blessing) => blessings.includes(blessing));
}

/** A roll names its target by id alone, so fairies, challenges and spells may not share one. */
export function whyTaken(tale: Tale, id: string): string | undefined {
  if (fairyOf(tale, id) ?? challengeOf(tale, id) ?? spellOf(tale, id)) return 'That id is in use: choose another.';
}

export function whyRepeated(blessings: readonly Blessing[]): string | undefined {
  const twice = blessings.find((blessing, index) => blessings.indexOf(blessing) !== index);
  return twice && `${twice} is there twice, and a blessing counts only once.`;
}
