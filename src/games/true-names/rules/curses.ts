import { hoursIn } from '../../../engine/clock.ts';
import { counted } from '../../../engine/words.ts';
import type { ActionOf } from '../actions.ts';
import { MISHAPS } from '../content/mishaps.ts';
import {
  AUTHORITIES,
  CIRCUMSTANCES,
  DURATIONS,
  EFFECTS,
  MOST_COUNTED,
  OUTRAGES,
  type Authority,
  type Term,
} from '../content/terms.ts';
import type { Curse, CurseTerms, Moment, MomentOf, Tale } from '../state.ts';
import { bandOf } from './odds.ts';
import { penaltyOf } from './rage.ts';
import { findBeing } from './roster.ts';

export function findCurse(tale: Tale, id: string): Curse | undefined {
  return tale.curses.find((curse) => curse.id === id);
}

export function curseLines({ authority, effect, duration, outrage, hurt, circumstances }: CurseTerms): Term[] {
  const lines: Term[] = [AUTHORITIES[authority], EFFECTS[effect], DURATIONS[duration]];
  if (outrage) lines.push(OUTRAGES[outrage]);
  if (hurt) lines.push({ label: `${counted(hurt, 'person', 'people')} hurt`, value: Math.min(hurt, MOST_COUNTED) });
  for (const circumstance of new Set(circumstances)) lines.push(CIRCUMSTANCES[circumstance]);
  return lines;
}

export function cursingOf(tale: Tale, action: ActionOf<'layCurse'>): MomentOf<'cursing'> {
  const { curse, caster, victim, text = '', offence = '' } = action;
  const { authority, effect, duration, outrage, hurt = 0, circumstances = [] } = action;
  return {
    kind: 'cursing',
    who: caster,
    victim,
    curse,
    terms: { authority, effect, duration, hurt, circumstances, ...(outrage && { outrage }) },
    penalty: penaltyOf(findBeing(tale, caster)),
    text,
    offence,
    dice: [],
    mishapDie: null,
  };
}

export function castCurse(tale: Tale, cursing: MomentOf<'cursing'>): void {
  const { curse: id, who: caster, victim, text, offence } = cursing;
  const { authority, effect, duration } = cursing.terms;
  const band = bandOf(cursing);
  const bearer = band === 'fails' ? caster : victim;
  const until = duration === 'hatred' ? null : tale.now + hoursIn(1, duration);
  const beyond = band === 'beyond';
  tale.curses.push({ id, caster, bearer, text, offence, authority, effect, until, beyond, mishap: '' });
}

export function owesMishap(moment: Moment | null): boolean {
  if (moment?.kind !== 'cursing' || !moment.dice.length || moment.mishapDie) return false;
  const band = bandOf(moment);
  return band === 'flawed' || band === 'beyond';
}

export function mishapTable({ mishaps }: Tale, authority: Authority): string[] {
  const table = [...MISHAPS[authority]];
  for (const entry of mishaps) if (entry.authority === authority) table[entry.die - 1] = entry.text;
  return table;
}

export function sufferMishap(tale: Tale, cursing: MomentOf<'cursing'>, die: number): void {
  cursing.mishapDie = die;
  findCurse(tale, cursing.curse)!.mishap = mishapTable(tale, cursing.terms.authority)[die - 1]!;
}

export function setMishap(tale: Tale, { authority, die, text }: ActionOf<'setMishap'>): void {
  tale.mishaps = tale.mishaps.filter((entry) => entry.authority !== authority || entry.die !== die);
  if (text) tale.mishaps.push({ authority, die, text });
}

export function removeCurse(tale: Tale, { curse }: { curse: string }): void {
  tale.curses = tale.curses.filter(({ id }) => id !== curse);
}
