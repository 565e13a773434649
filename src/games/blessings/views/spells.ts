import { spanOf } from '../../../engine/clock.ts';
import { capitalised, clause, counted, listed } from '../../../engine/words.ts';
import type { Magic } from '../content/blessings.ts';
import { MENUS } from '../content/magics.ts';
import { fairyOf } from '../rules/find.ts';
import { called, nameOf, spellName, targetName } from '../rules/names.ts';
import type { Spell, Tale } from '../state.ts';

export interface SpellView {
  id: string;
  magic: Magic;
  /** "item", "charm" */
  leaves: string;
  title: string;
  caster: string;
  casterName: string;
  colour: number;
  facts: string[];
}

/** What a spell does and how long it has, the most pressing first. */
export function factsOf(tale: Tale, spell: Spell): string[] {
  const { name, gives } = MENUS[spell.magic].columns[spell.level - 1]!;
  const size = name.toLowerCase();
  const left = spell.until === null ? '' : `${spanOf(spell.until - tale.now)} left`;
  switch (spell.magic) {
    case 'Conjure':
      return [gives, size];
    case 'Glamer': {
      const seers = spell.seenBy.map((id) => called(tale, id));
      const aimed = spell.target ? [`for ${targetName(tale, spell.target)}`] : [];
      return [gives, size, ...aimed, ...(seers.length ? [`seen through by ${listed(seers)}`] : [])];
    }
    case 'Shapechange': {
      const lasts = spell.scenes === 1 && tale.scene ? 'this scene only' : `${counted(spell.scenes, 'scene')} left`;
      return [lasts, spell.blessings.join(', '), size];
    }
    case 'Summon':
      return [left, spell.blessings.join(', '), ...(spell.curse ? [`curse: ${clause(spell.curse)}`] : [])];
    case 'Enchant':
      return [left, `${spell.banked || 'nothing'} banked`];
  }
}

export function spellView(tale: Tale, spell: Spell): SpellView {
  const { id, magic } = spell;
  const caster = fairyOf(tale, spell.caster)!;
  const on = magic === 'Enchant' ? ` on ${targetName(tale, spell.target)}` : '';
  return {
    id,
    magic,
    leaves: MENUS[magic].leaves,
    title: capitalised(spellName(spell)) + on,
    caster: caster.id,
    casterName: nameOf(caster),
    colour: caster.colour,
    facts: factsOf(tale, spell),
  };
}
