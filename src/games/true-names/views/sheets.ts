import { timeOf } from '../../../engine/clock.ts';
import { AUTHORITIES, type Authority, type Kind, type Temper } from '../content/terms.ts';
import { mishapTable } from '../rules/curses.ts';
import { beingOf, charactersOf, findBeing, spokenName } from '../rules/roster.ts';
import type { Being, NamesState, Tale } from '../state.ts';
import { characterView, curseView, ledgerView, type CharacterView, type CurseView, type LedgerEntry } from './parts.ts';

interface KnownName {
  id: string;
  name: string;
  kind: Kind;
  about: string;
  trueName: string;
  called: boolean;
  temper: Temper;
}

export interface Sheet extends CharacterView {
  clock: string;
  known: KnownName[];
  borne: CurseView[];
  /** Curses that they laid on others. */
  laid: CurseView[];
}

export interface MishapTable {
  authority: Authority;
  entries: string[];
}

export interface SheetsView {
  clock: string;
  sheets: Sheet[];
  /** With every true name, for the GM. */
  ledger: LedgerEntry[];
  curses: CurseView[];
  mishaps: MishapTable[];
}

function sheetOf(tale: Tale, being: Being, trueNameOf: (thing: Being) => string): Sheet {
  const known = tale.ledger
    .filter(({ caller }) => caller === being.id)
    .map(({ thing: id, temper }) => {
      const thing = beingOf(tale, id);
      const { name, kind, about, called } = thing;
      return { id, name, kind, about, trueName: trueNameOf(thing), called, temper };
    });
  const curses = (wanted: (curse: Tale['curses'][number]) => boolean): CurseView[] =>
    tale.curses.filter(wanted).map((curse) => curseView(tale, curse));
  return {
    ...characterView(tale, being),
    clock: timeOf(tale.now),
    known,
    borne: curses(({ bearer }) => bearer === being.id),
    laid: curses(({ bearer, caster }) => caster === being.id && bearer !== being.id),
  };
}

/** A phone is a shared device, so even its own player's names stay off it until they are called. */
export function seatView({ context: tale }: NamesState, seat: string): Sheet | null {
  const being = findBeing(tale, seat);
  return being?.kind === 'character' ? sheetOf(tale, being, spokenName) : null;
}

export function mishapTables(tale: Tale): MishapTable[] {
  return (Object.keys(AUTHORITIES) as Authority[]).map((authority) => ({
    authority,
    entries: mishapTable(tale, authority),
  }));
}

export function sheetsView({ context: tale }: NamesState): SheetsView {
  return {
    clock: timeOf(tale.now),
    sheets: charactersOf(tale).map((being) => sheetOf(tale, being, ({ trueName }) => trueName)),
    ledger: ledgerView(tale).map((entry) => ({ ...entry, trueName: beingOf(tale, entry.id).trueName })),
    curses: tale.curses.map((curse) => curseView(tale, curse)),
    mishaps: mishapTables(tale),
  };
}
