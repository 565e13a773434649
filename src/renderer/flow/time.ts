import { hoursIn, UNITS } from '../../engine/clock.ts';
import { capitalised } from '../../engine/words.ts';
import { amount, choose, type Asks } from './ask.ts';

/** Asks for a span of the story's time, in hours, of up to `longest`. */
export function* passTime(title = 'How much time passes?', longest = hoursIn(999, 'year')): Asks<number> {
  const units = UNITS.filter((unit) => hoursIn(1, unit) <= longest);
  const options = units.map((value) => ({ value, label: `${capitalised(value)}s`, key: value[0]!.toUpperCase() }));
  const unit = yield* choose({ title, options });
  const most = Math.min(999, Math.floor(longest / hoursIn(1, unit)));
  return hoursIn(yield* amount({ title: `How many ${unit}s?`, least: 1, most, suggested: 1 }), unit);
}
