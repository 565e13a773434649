import type { StoryLine } from '../../../engine/story.ts';
import { noted, told } from '../../../engine/telling.ts';
import { clause, listed } from '../../../engine/words.ts';
import { MENUS } from '../content/magics.ts';
import { spellOf } from '../rules/find.ts';
import { called, spellName, targetName } from '../rules/names.ts';
import type { Spell, SpellOf, Tale } from '../state.ts';
import { factsOf } from '../views/spells.ts';
import { corrected, type Tellers } from './lines.ts';

const SIZES = {
  Conjure: ['small enough to carry', 'as tall as a tree', 'as big as a house', 'as vast as a castle'],
  Glamer: ['as large as life', 'as tall as a tree', 'as big as a house', 'as vast as a castle'],
  Shapechange: ['the size of a man', 'the size of a horse', 'as tall as a tree', 'as huge as a dragon'],
};

function making(tale: Tale, spell: Spell): string {
  const [who, what, column] = [called(tale, spell.caster), spellName(spell), spell.level - 1];
  const span = MENUS[spell.magic].columns[column]!.name.toLowerCase();
  const traits = 'blessings' in spell ? listed(spell.blessings) : '';
  switch (spell.magic) {
    case 'Conjure':
      return `From nothing at all, ${who} made ${what}, ${SIZES.Conjure[column]}`;
    case 'Glamer':
      return `${who} wove the illusion of ${what}, ${SIZES.Glamer[column]}`;
    case 'Shapechange':
      return `${who} became ${what}, ${SIZES.Shapechange[column]}, ${traits.toLowerCase()}`;
    case 'Summon':
      return `${what} came to serve ${who} for ${span}, blessed with ${traits}${spell.curse && ` and cursed with ${spell.curse}`}`;
    case 'Enchant':
      return `${who} charmed ${targetName(tale, spell.target)} for ${span}${spell.name && `, with ${what}`}`;
  }
}

function ending(tale: Tale, spell: Spell): string {
  const [who, what] = [called(tale, spell.caster), spellName(spell)];
  switch (spell.magic) {
    case 'Conjure':
      return `${what} melted back into the air`;
    case 'Glamer':
      return `The illusion of ${what} faded`;
    case 'Shapechange':
      return `${who} put off the shape of ${what}`;
    case 'Summon':
      return `${what} left the service of ${who}`;
    case 'Enchant':
      return `The charm that ${who} had laid on ${targetName(tale, spell.target)} lifted`;
  }
}

/** A line for each spell that an action ended, in the order in which they ran out. */
export function endings(before: Tale, after: Tale): StoryLine[] {
  return before.spells
    .filter(({ id }) => !spellOf(after, id))
    .sort((a, b) => (a.until ?? 0) - (b.until ?? 0))
    .map((spell) => told('spell', [spell.caster], ending(before, spell)));
}

export const spellTellers: Tellers = {
  shape({ spell: id }, before, after) {
    const spell = spellOf(after, id)!;
    return [
      ...endings(before, after),
      told('spell', [spell.caster], making(after, spell)),
      noted('spell', [spell.caster], `It took ${spell.level} effect: ${factsOf(after, spell).join('; ')}`),
    ];
  },
  release: (_, before) => [
    told('spell', [before.roll!.fairy], `${called(before, before.roll!.fairy)} let the magic go unused`),
  ],
  indulge({ spell, text }, before) {
    const being = spellOf(before, spell) as SpellOf<'Summon'>;
    const indulged = `${called(before, being.caster)} indulged the ${clause(being.curse) || 'whims'} of ${spellName(being)}`;
    return [told('curse', [being.caster], `${indulged}, and a Misfortune slipped away`, text)];
  },
  order({ spell, objectionable, text }, before, after) {
    const { caster, target } = spellOf(before, spell) as SpellOf<'Enchant'>;
    const [who, whom] = [called(before, caster), targetName(before, target)];
    const order = text ? `${who} told ${whom} to ${text.replace(/^to /i, '')}` : `${who} gave ${whom} an order`;
    const obeyed = objectionable ? `It went against the grain, but ${whom} obeyed` : 'It was gladly done';
    return [told('order', [caster], order, spellOf(after, spell) ? obeyed : 'That was too much, and the charm broke')];
  },
  dismiss: (_, before, after) => endings(before, after),
  describeSpell({ spell: id }, _, after) {
    const spell = spellOf(after, id)!;
    return [noted('spell', [spell.caster], `The words for ${spellName(spell)} were changed`)];
  },
  correctSpell({ spell: id }, _, after) {
    const spell = spellOf(after, id)!;
    return [corrected([spell.caster], `${spellName(spell)} stood at ${factsOf(after, spell).join('; ')}`)];
  },
};
