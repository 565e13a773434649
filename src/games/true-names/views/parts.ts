import { spanOf, timeOf } from '../../../engine/clock.ts';
import type { AfflictionKind, Authority, Kind, Temper } from '../content/terms.ts';
import { EFFECTS } from '../content/terms.ts';
import { penaltyOf } from '../rules/rage.ts';
import { beingOf, nameOf, spokenName } from '../rules/roster.ts';
import type { Being, Curse, Tale } from '../state.ts';

/* Everything here is public. A true name enters only by `spokenName`. */

export interface Person {
  id: string;
  name: string;
  colour: number | null;
}

export interface AfflictionView {
  kind: AfflictionKind;
  suspended: boolean;
  /** "A beast", "Depressed: −5". */
  label: string;
  left: string;
  ends: string;
}

export interface CharacterView extends Person {
  player: string;
  about: string;
  anger: number;
  passions: { id: string; text: string }[];
  affliction: AfflictionView | null;
}

export interface CurseView {
  id: string;
  bearer: Person;
  caster: string;
  text: string;
  offence: string;
  authority: Authority;
  /** "Ruinous, backfired". */
  nature: string;
  mishap: string;
  left: string;
  /** Empty while the hatred lasts. */
  ends: string;
}

export interface LedgerEntry extends Person {
  kind: Kind;
  about: string;
  /** Empty until it has been called. */
  trueName: string;
  called: boolean;
  callers: (Person & { temper: Temper })[];
}

function personOf(tale: Tale, id: string): Person {
  const { name, colour } = beingOf(tale, id);
  return { id, name, colour };
}

export function afflictionView({ now }: Tale, being: Being): AfflictionView | null {
  if (!being.affliction) return null;
  const { kind, until, suspended } = being.affliction;
  const label = kind === 'madness' ? 'A beast' : suspended ? 'Roused to fight' : `Depressed: −${-penaltyOf(being)}`;
  return { kind, suspended, label, left: `${spanOf(until - now)} left`, ends: timeOf(until) };
}

export function characterView(tale: Tale, being: Being): CharacterView {
  const { id, name, colour, player, about, anger, passions } = being;
  return { id, name, colour, player, about, anger: anger!, passions, affliction: afflictionView(tale, being) };
}

export function curseView(tale: Tale, curse: Curse): CurseView {
  const { id, bearer, caster, text, offence, authority, effect, until, beyond, mishap } = curse;
  return {
    id,
    bearer: personOf(tale, bearer),
    caster: nameOf(tale, caster),
    text,
    offence,
    authority,
    nature: `${EFFECTS[effect].label}${bearer === caster ? ', backfired' : beyond ? ', and worse than meant' : ''}`,
    mishap,
    left: until === null ? 'while the hatred lasts' : `${spanOf(until - tale.now)} left`,
    ends: until === null ? '' : timeOf(until),
  };
}

/** Everyone on the roster, with those who know their name. */
export function ledgerView(tale: Tale): LedgerEntry[] {
  return tale.roster.map((being) => {
    const { id, name, colour, kind, about, called } = being;
    const callers = tale.ledger
      .filter(({ thing }) => thing === id)
      .map(({ caller, temper }) => ({ ...personOf(tale, caller), temper }));
    return { id, name, colour, kind, about, trueName: spokenName(being), called, callers };
  });
}
