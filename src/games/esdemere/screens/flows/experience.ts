import { counted, listed, percent, signed } from '../../../../engine/words.ts';
import { amount, line, newId } from '../../../../renderer/flow/ask.ts';
import { HURTS } from '../../content/ideas.ts';
import { MOST_POINTS, TERM, TERMS, type Kind, type Term } from '../../content/terms.ts';
import type { Fact } from '../../state.ts';
import type { ConsoleSheet, ConsoleView } from '../../views/console.ts';
import type { Duel } from '../../views/duel.ts';
import { verdictOf } from '../parts/words.ts';
import { KIND_OPTIONS, nameFact } from './making.ts';
import { factOption, menu, sheetOf, type Entry, type Move } from './parts.ts';

function* invest(sheet: ConsoleSheet, into: Fact | Kind): Move {
  const known = typeof into === 'string' ? null : into;
  const fresh = typeof into === 'string' ? { kind: into, name: yield* nameFact(sheet, into) } : {};
  const most = Math.min(sheet.positive, MOST_POINTS);
  const readBack = (points: number): string =>
    `${known?.name ?? (fresh.name || 'The fact')} ${signed((known?.points ?? 0) + points)}, with ${sheet.positive - points} still held`;
  const question = { title: 'How much positive experience?', colour: sheet.colour, readBack };
  const points = most > 1 ? yield* amount({ ...question, least: 1, most, suggested: most }) : 1;
  return { type: 'spendExperience', character: sheet.id, fact: known?.id ?? (yield* newId('fact')), points, ...fresh };
}

export function spendExperience(sheet: ConsoleSheet): Move {
  const { name, colour, positive, facts } = sheet;
  return menu(
    { title: `${name}: spend positive experience on what?`, note: `${positive} to spend, point for point.`, colour },
    [
      ...facts.map((fact) => ({ ...factOption(fact), value: `fact:${fact.id}`, run: () => invest(sheet, fact) })),
      ...KIND_OPTIONS.map(({ value }) => ({
        value,
        label: value === 'equipment' ? 'New equipment' : `A new ${value}`,
        run: () => invest(sheet, value),
      })),
    ],
  );
}

function* suffer({ id, name, colour, negative }: ConsoleSheet, term: Term): Move {
  const action = { type: 'takeDamage', character: id, damage: yield* newId('damage'), term } as const;
  const most = Math.min(negative, MOST_POINTS);
  const question = { title: `${name}: buy off how many?`, colour, least: 1, most, suggested: most };
  const points = most > 1 ? yield* amount({ ...question, preview: (points) => ({ ...action, points }) }) : 1;
  const note = `${signed(-points * TERM[term].rate)} ${TERM[term].lasts}, whenever the moderator calls it in.`;
  const hurt = yield* line(`${name}: what is the damage?`, { label: 'Damage', ideas: HURTS[term] }, { colour, note });
  return { ...action, points, name: hurt };
}

function damageEntries(sheet: ConsoleSheet, lead = ''): Entry[] {
  return TERMS.map((term) => ({
    value: `${term}:${sheet.id}`,
    label: `${lead}${TERM[term].name} damage`,
    detail: `${signed(-sheet.negative * TERM[term].rate)} ${TERM[term].lasts}`,
    colour: sheet.colour,
    run: () => suffer(sheet, term),
  }));
}

/** What holding on to negative experience does to the odds. */
function costOfHolding({ name, negative, penalty, holding }: ConsoleSheet): string {
  const odds = holding.map(({ difficulty, clear, held }) => `${percent(clear)} to ${percent(held)} when ${difficulty}`);
  return `Holding ${negative} negative lowers ${name}’s die by ${penalty}: no D, and success falls from ${listed(odds)}.`;
}

export function takeDamage(sheet: ConsoleSheet): Move {
  const title = `${sheet.name}: buy off negative experience with what?`;
  return menu({ title, note: costOfHolding(sheet), colour: sheet.colour }, damageEntries(sheet));
}

function* closeConflict(): Move {
  return {
    type: 'closeConflict',
    text: yield* line('What came of it?', { label: 'Outcome', placeholder: 'Enter skips this' }),
  };
}

/** The offer that follows every conflict. With nothing to spend, only the outcome is asked for. */
export function afterConflict(view: ConsoleView, duel: Duel): Move {
  const sheets = duel.sides.flatMap(({ id }) => sheetOf(view, id) ?? []);
  const entries = sheets.flatMap((sheet): Entry[] => {
    const lead = sheets.length > 1 ? `${sheet.name}: ` : '';
    const spend: Entry = {
      value: `spend:${sheet.id}`,
      label: `${lead}Spend ${sheet.positive} positive`,
      detail: `${counted(sheet.positive, 'point')} of facts`,
      colour: sheet.colour,
      run: () => spendExperience(sheet),
    };
    return [...(sheet.negative ? damageEntries(sheet, lead) : []), ...(sheet.positive ? [spend] : [])];
  });
  if (!entries.length) return closeConflict();
  const note = sheets
    .filter(({ negative }) => negative)
    .map(costOfHolding)
    .join(' ');
  return menu({ title: `${verdictOf(duel)}. Spend experience, or hold it`, note, suggested: 'hold' }, [
    ...entries,
    { value: 'hold', key: '0', label: 'Hold it and go on', run: closeConflict },
  ]);
}
