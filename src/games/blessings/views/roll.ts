import { sum } from '../../../engine/dice.ts';
import { capitalised, clause, counted } from '../../../engine/words.ts';
import type { Attempt } from '../actions.ts';
import { KIND_NAMES, type Magic } from '../content/blessings.ts';
import { MENUS } from '../content/magics.ts';
import { fairyOf } from '../rules/find.ts';
import { descending, keepChoices, meets, type Keep } from '../rules/keep.ts';
import { nameOf, targetName } from '../rules/names.ts';
import { outcomeOf } from '../rules/rolls.ts';
import { shaped, whyNotLevel } from '../rules/spells.ts';
import type { Roll, Step, Tale } from '../state.ts';
import { gainsOf } from '../story/rolls.ts';

type KeepView = Keep & { gains: string };

export interface RollView {
  fairy: string;
  name: string;
  colour: number;
  /** "casts Glamer at the Toll Witch" */
  deed: string;
  magic: Magic | null;
  /** What went into the pool. */
  helps: string[];
  difficulty: number;
  dice: number[];
  total: number;
  failed: boolean;
  /** Until one is made, the keeps worth choosing between, best first. */
  choices: KeepView[];
  keep: KeepView | null;
  progress: { name: string; marked: number; track: number; finished: string | null } | null;
  /** While a spell is being shaped, what its effect can buy. */
  menu: { level: number; name: string; gives: string; spare: string; why: string | null }[];
  spell: string | null;
}

type Deed = Pick<Roll, 'magic' | 'target'> & Pick<Extract<Attempt, { type: 'roll' }>, 'text' | 'resist'>;

export function deedOf(tale: Tale, { magic, target, text, resist }: Deed, rating?: Roll['rating']): string {
  const whom = target && targetName(tale, target);
  if (magic) return `casts ${magic}${whom ? ` at ${whom}` : ''}`;
  if (text) return `tries to ${clause(text).replace(/^to /i, '')}`;
  if (!target) return 'takes a chance';
  if (rating) return `${resist ? 'resists' : 'takes on'} the ${KIND_NAMES[rating]} of ${whom}`;
  return target.kind === 'task' ? `works on “${whom}”` : `tries to see through ${whom}`;
}

function menuOf(tale: Tale, magic: Magic, effect: number): RollView['menu'] {
  return MENUS[magic].columns.map(({ name, gives }, index) => {
    const level = index + 1;
    const why = whyNotLevel(tale, level) ?? null;
    if (why) return { level, name, gives, spare: '', why };
    const spell = shaped(tale, { spell: '', level });
    let spare = effect > level ? `${effect - level} effect lost` : '';
    if (spell.magic === 'Shapechange') spare = `lasts ${counted(spell.scenes, 'scene')}`;
    if (spell.magic === 'Enchant') spare = `${spell.banked || 'nothing'} banked`;
    return { level, name, gives, spare, why };
  });
}

export function rollView(tale: Tale, roll: Roll, step: Step): RollView {
  const { magic, dice, difficulty, target, progress } = roll;
  const fairy = fairyOf(tale, roll.fairy)!;
  const keep = outcomeOf(roll);
  const explained = (each: Keep): KeepView => ({ ...each, gains: capitalised(gainsOf(each)) });
  return {
    fairy: fairy.id,
    name: nameOf(fairy),
    colour: fairy.colour,
    deed: deedOf(tale, roll, roll.rating),
    magic,
    helps: [...roll.blessings, ...(roll.fortune ? [`${roll.fortune} Fortune`] : []), ...(roll.item ? [roll.item] : [])],
    difficulty,
    dice: descending(dice),
    total: sum(dice),
    failed: !meets(dice, difficulty),
    choices: step === 'keeping' ? keepChoices(dice, difficulty).map(explained) : [],
    keep: keep && explained(keep),
    progress: progress && {
      name: capitalised(targetName(tale, target!)),
      marked: progress.marked,
      track: progress.track,
      finished: progress.marked < progress.track ? null : target!.kind === 'task' ? 'Done' : 'Overcome',
    },
    menu: step === 'shaping' ? menuOf(tale, magic!, keep!.effect) : [],
    spell: roll.spell,
  };
}
