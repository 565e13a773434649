import type { Changes, Checks } from '../../../engine/chart.ts';
import { hoursIn } from '../../../engine/clock.ts';
import { amend } from '../../../engine/things.ts';
import { counted } from '../../../engine/words.ts';
import type { Move, MoveOf } from '../actions.ts';
import { BLESSINGS, EVERY_BLESSING, type Blessing } from '../content/blessings.ts';
import { LASTS, MENUS } from '../content/magics.ts';
import type { Spell, SpellOf, Tale } from '../state.ts';
import { fairyOf, formOf, NO_SPELL, ofKind, spellOf, whyRepeated, whyTaken } from './find.ts';
import { outcomeOf } from './rolls.ts';
import { shed, whyNotShed } from './scenes.ts';

/** The blessings that the spell in hand may be given. A form's are extra, so a Mind blessing is never had twice. */
export function blessingsOnOffer(tale: Tale): readonly Blessing[] {
  const { magic, fairy } = tale.roll!;
  if (magic !== 'Shapechange') return magic === 'Summon' ? EVERY_BLESSING : [];
  const own = ofKind(fairyOf(tale, fairy)!.blessings, 'mind');
  return [...BLESSINGS.body, ...BLESSINGS.mind.filter((blessing) => !own.includes(blessing))];
}

export function whyNotLevel(tale: Tale, level: number): string | undefined {
  const { effect } = outcomeOf(tale.roll!)!;
  if (level > effect) return `That takes ${level} effect, and the roll left ${effect}.`;
}

/** What the spell in hand would be. */
export function shaped(tale: Tale, move: Omit<MoveOf<'shape'>, 'type'>): Spell {
  const { spell: id, level, name = '', blessings = [], curse = '' } = move;
  const roll = tale.roll!;
  const magic = roll.magic!;
  const spare = outcomeOf(roll)!.effect - level;
  const unit = LASTS[magic]?.[level - 1];
  const cast = { id, caster: roll.fairy, name, level, until: unit ? tale.now + hoursIn(1, unit) : null };
  switch (magic) {
    case 'Conjure':
      return { magic, ...cast };
    case 'Glamer':
      return { magic, ...cast, target: roll.target, seenBy: [] };
    case 'Shapechange':
      return { magic, ...cast, blessings, scenes: 1 + spare };
    case 'Summon':
      return { magic, ...cast, blessings, curse };
    case 'Enchant':
      return { magic, ...cast, target: roll.target!, banked: spare };
  }
}

function whyNotBlessed(tale: Tale, { level, blessings = [] }: MoveOf<'shape'>): string | undefined {
  const offered = blessingsOnOffer(tale);
  const wanted = offered.length ? level : 0;
  const thing = MENUS[tale.roll!.magic!].leaves;
  if (blessings.length !== wanted)
    return `This ${thing} takes ${counted(wanted, 'blessing')}, not ${blessings.length}.`;
  const stray = blessings.find((blessing) => !offered.includes(blessing));
  if (stray) return `A form cannot give ${stray}. Choose a Body blessing, or a Mind blessing that the fairy lacks.`;
  return whyRepeated(blessings);
}

function whyNotCursed(magic: Spell['magic'], curse: string | undefined): string | false {
  return !!curse && magic !== 'Summon' && 'Only a summoned being has a curse.';
}

function end(tale: Tale, spell: string | undefined): void {
  tale.spells = tale.spells.filter(({ id }) => id !== spell);
}

export const spellChecks: Checks<Tale, Move> = {
  shape: (tale, move) =>
    whyTaken(tale, move.spell) ??
    whyNotLevel(tale, move.level) ??
    whyNotBlessed(tale, move) ??
    whyNotCursed(tale.roll!.magic!, move.curse),
  indulge(tale, { spell }) {
    const being = spellOf(tale, spell);
    return being?.magic === 'Summon' ? whyNotShed(tale, being.caster, spell) : 'There is no such being in play.';
  },
  order: (tale, { spell }) => spellOf(tale, spell)?.magic !== 'Enchant' && 'There is no such charm in play.',
  dismiss: (tale, { spell }) => !spellOf(tale, spell) && NO_SPELL,
  describeSpell(tale, move) {
    const spell = spellOf(tale, move.spell);
    return spell ? whyNotCursed(spell.magic, move.curse) : NO_SPELL;
  },
  correctSpell(tale, { spell: id, banked, scenes, hours }) {
    const spell = spellOf(tale, id);
    if (!spell) return NO_SPELL;
    if (banked !== undefined && spell.magic !== 'Enchant') return 'Only a charm has banked effect.';
    if (scenes !== undefined && spell.magic !== 'Shapechange') return 'Only a form is counted in scenes.';
    if (scenes === 0) return 'A form has at least one scene to run. To end it now, dismiss it.';
    if (hours !== undefined && spell.until === null) return 'Only a being or a charm runs on the clock.';
  },
};

export const spellChanges: Changes<Tale, Move> = {
  shape(tale, move) {
    const spell = shaped(tale, move);
    if (spell.magic === 'Shapechange') end(tale, formOf(tale, spell.caster)?.id);
    tale.spells.push(spell);
    tale.roll!.spell = spell.id;
  },
  indulge: (tale, { spell }) => shed(tale, spellOf(tale, spell)!.caster, spell),
  order(tale, { spell, objectionable }) {
    const charm = spellOf(tale, spell) as SpellOf<'Enchant'>;
    if (!objectionable) return;
    if (charm.banked) charm.banked--;
    else end(tale, spell);
  },
  dismiss: (tale, { spell }) => end(tale, spell),
  describeSpell(tale, { spell: id, name, curse }) {
    const spell = spellOf(tale, id)!;
    amend(spell, spell.magic === 'Summon' ? { name, curse } : { name });
  },
  correctSpell(tale, { spell, banked, scenes, hours }) {
    amend(spellOf(tale, spell)!, { banked, scenes, until: hours && tale.now + hours });
  },
};
