import { signed } from '../../../../engine/words.ts';
import { choose, which, type Asks, type Flow } from '../../../../renderer/flow/ask.ts';
import type { Choose, Option } from '../../../../renderer/flow/questions.ts';
import type { EsdemereAction } from '../../actions.ts';
import type { Fact } from '../../state.ts';
import type { ConsoleSheet, ConsoleView } from '../../views/console.ts';

export type Move = Flow<EsdemereAction>;

export interface Entry extends Option<string> {
  /** The questions that follow, or the action itself. */
  run: (() => Move) | EsdemereAction;
}

/** A choice in which each option leads to its own questions. */
export function* menu(question: Omit<Choose<string>, 'options'>, entries: Entry[]): Move {
  const options = entries.map((entry): Option<string> => {
    const option: Partial<Entry> & Option<string> = { ...entry };
    delete option.run;
    return option;
  });
  const chosen = yield* choose({ ...question, options });
  const { run } = entries.find(({ value }) => value === chosen)!;
  return typeof run === 'function' ? yield* run() : run;
}

export function optionOf({ id, name, player, colour }: ConsoleSheet): Option<string> {
  return { value: id, label: name, detail: player === name ? undefined : player, colour };
}

export function sheetOf(view: ConsoleView, id: string): ConsoleSheet | undefined {
  return view.characters.find((sheet) => sheet.id === id);
}

export type WhyNot = (sheet: ConsoleSheet) => string | null;

/** Asks whose move it is, unless only one character could make it. */
export function* whose(view: ConsoleView, title: string, why?: WhyNot): Asks<ConsoleSheet> {
  const options = view.characters.map((sheet) => ({ ...optionOf(sheet), why: why?.(sheet) }));
  return sheetOf(view, yield* which({ title, options }))!;
}

/** Why no character can make a move, or null if one can. */
export function whyNobody({ characters }: ConsoleView, why: WhyNot = () => null, all?: string): string | null {
  if (!characters.length) return 'There are no characters yet. Add one first.';
  if (characters.some((sheet) => !why(sheet))) return null;
  return (characters.length > 1 && all) || why(characters[0]!);
}

export function factOption({ id, name, points }: Fact): Option<string> {
  return { value: id, label: `${name} ${signed(points)}` };
}
