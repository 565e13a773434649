import { hoursIn, UNITS } from '../../engine/clock.ts';
import { capitalised } from '../../engine/words.ts';
import { amount, choose, type Asks } from './ask.ts';

/** Asks how far the story's clock moves, in hours. */
export function* passTime(): Asks<number> {
  const unit = yield* choose({
    title: 'How much time passes?',
    options: UNITS.map((value) => ({ value, label: `${capitalised(value)}s`, key: value[0]!.toUpperCase() })),
  });
  return hoursIn(yield* amount({ title: `How many ${unit}s?`, least: 1, most: 999, suggested: 1 }), unit);
}
