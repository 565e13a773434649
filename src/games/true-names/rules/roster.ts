import type { ActionOf } from '../actions.ts';
import { MOST_CHARACTERS } from '../content/terms.ts';
import type { Being, Tale } from '../state.ts';

export function findBeing(tale: Tale, id: string): Being | undefined {
  return tale.roster.find((being) => being.id === id);
}

/** For an id that has been checked. */
export function beingOf(tale: Tale, id: string): Being {
  return findBeing(tale, id)!;
}

export function nameOf(tale: Tale, id: string): string {
  return findBeing(tale, id)?.name ?? 'someone long gone';
}

export function charactersOf(tale: Tale): Being[] {
  return tale.roster.filter(({ kind }) => kind === 'character');
}

/** The one way by which a true name reaches anything public. */
export function spokenName({ called, trueName }: Being): string {
  return called ? trueName : '';
}

export function whyFull(tale: Tale): string | null {
  return charactersOf(tale).length >= MOST_CHARACTERS
    ? `There is room for ${MOST_CHARACTERS} characters. One must leave the tale before another joins.`
    : null;
}

export function enrol(tale: Tale, action: ActionOf<'addCharacter' | 'addBeing'>): void {
  const { who: id, name, about = '', trueName = '' } = action;
  const own =
    action.type === 'addBeing'
      ? { kind: action.kind, player: '', colour: null, anger: null }
      : { kind: 'character' as const, player: action.player ?? '', colour: freeColour(tale), anger: action.anger };
  tale.roster.push({ id, name, about, trueName, called: false, passions: [], affliction: null, ...own });
}

function freeColour({ roster }: Tale): number {
  let colour = 0;
  while (roster.some((being) => being.colour === colour)) colour++;
  return colour;
}

export function depart(tale: Tale, { who }: ActionOf<'depart'>): void {
  tale.roster = tale.roster.filter(({ id }) => id !== who);
  tale.ledger = tale.ledger.filter(({ caller, thing }) => caller !== who && thing !== who);
  tale.curses = tale.curses.filter(({ bearer }) => bearer !== who);
}
