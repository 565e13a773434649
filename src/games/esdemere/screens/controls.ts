import { picked, type Controls, type Hand, type Prompt } from '../../../renderer/flow/controls.ts';
import type { EsdemereAction } from '../actions.ts';
import type { ConsoleSheet, ConsoleView } from '../views/console.ts';
import { commandsOf } from './commands.ts';
import { callFacts, chooseArena, chooseOption, roll, wager } from './flows/conflict.ts';
import { beforeEpisode, beginYear, markGoal, setClock, whoActs } from './flows/episode.ts';
import { afterConflict } from './flows/experience.ts';
import { addCharacter, addFact, addGoal, setStats } from './flows/making.ts';
import type { Move } from './flows/parts.ts';

type Ask = Prompt<EsdemereAction>;

/** What a character still lacks. Once they have been in a conflict, it is asked for only as a year begins. */
function lacking(view: ConsoleView, sheet: ConsoleSheet): Ask[] {
  const ask = (what: string, flow: (sheet: ConsoleSheet) => Move): Ask => ({
    id: `${what}:${sheet.id}`,
    flow: () => flow(sheet),
    deferrable: true,
    pickable: true,
  });
  if (!sheet.fresh && view.step !== 'making') return [];
  return [
    ...(sheet.stats ? [] : [ask('stats', setStats)]),
    ...(sheet.unspent ? [ask('facts', addFact)] : []),
    ...(sheet.goals.length ? [] : [ask('goal', addGoal)]),
  ];
}

function unfinished(view: ConsoleView, hand: Hand): Ask[] {
  const lists = view.characters.map((sheet) => lacking(view, sheet)).filter((list) => list.length);
  const first = picked(lists, hand) ?? [];
  return [...first, ...lists.filter((list) => list !== first).flat()];
}

function reckoning(view: ConsoleView): Ask {
  for (const sheet of view.characters) {
    const goal = sheet.goals.find(({ outcome }) => !outcome);
    if (goal) return { id: `judge:${sheet.id}:${goal.id}`, flow: () => markGoal(sheet, goal) };
  }
  return { id: 'newYear', flow: () => beginYear(view) };
}

function promptsOf(view: ConsoleView, hand: Hand): Ask[] {
  const { step, conflict } = view;
  if (step === 'reckoning') return [reckoning(view)];
  if (!view.characters.length) return [{ id: 'addCharacter', flow: addCharacter }];
  const flows: Record<typeof step, () => Move> = {
    making: () => beforeEpisode(view),
    preparing: () => beforeEpisode(view),
    playing: () => whoActs(view),
    stakes: () => chooseArena(view, conflict!),
    facts: () => callFacts(view, conflict!),
    wager: () => wager(conflict!),
    roll: () => roll(conflict!),
    choice: () => chooseOption(conflict!),
    reserves: () => roll(conflict!, 'callReserves'),
    experience: () => afterConflict(view, conflict!),
  };
  return [...(conflict ? [] : unfinished(view, hand)), { id: step, flow: flows[step] }];
}

export function controls(view: ConsoleView, hand: Hand): Controls<EsdemereAction> {
  const prompts = promptsOf(view, hand);
  if (hand.resuming && view.clock && view.clock.since !== null) {
    prompts.unshift({ id: 'clock', flow: () => setClock('The clock was left running last time.'), deferrable: true });
  }
  return { step: view.step, prompts, commands: commandsOf(view) };
}
