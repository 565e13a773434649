import type { LedgerEntry } from '../../views/parts.ts';
import type { TableView } from '../../views/table.ts';

/** Those whose name is in play, or might be, with the names that somebody knows first. */
export function inGrimoire({ ledger }: TableView): LedgerEntry[] {
  return ledger
    .filter(({ kind, called, callers }) => kind === 'spirit' || called || callers.length)
    .toSorted((a, b) => +!a.callers.length - +!b.callers.length);
}
