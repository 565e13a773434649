import { timeOf } from '../../../engine/clock.ts';
import type { Step } from '../machine.ts';
import { stepOf } from '../rules/checks.ts';
import { charactersOf } from '../rules/roster.ts';
import type { NamesState, Tale } from '../state.ts';
import { characterView, curseView, ledgerView, type CharacterView, type CurseView, type LedgerEntry } from './parts.ts';
import { stageOf, type Stage } from './stage.ts';

export interface TableView {
  step: Step;
  /** Hours since the tale began. */
  now: number;
  clock: string;
  scene: Tale['scene'];
  company: CharacterView[];
  ledger: LedgerEntry[];
  curses: CurseView[];
  moment: Stage | null;
}

export function tableView(state: NamesState): TableView {
  const { context: tale } = state;
  return {
    step: stepOf(state),
    now: tale.now,
    clock: timeOf(tale.now),
    scene: tale.scene,
    company: charactersOf(tale).map((being) => characterView(tale, being)),
    ledger: ledgerView(tale),
    curses: tale.curses.map((curse) => curseView(tale, curse)),
    moment: stageOf(tale),
  };
}
