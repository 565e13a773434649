import { counted, listed } from './words.ts';

/** The story's clock counts whole hours from the start of the tale, and only the GM moves it. */
export const UNITS = ['hour', 'day', 'week', 'month', 'year'] as const;
export type Unit = (typeof UNITS)[number];

const HOURS: Record<Unit, number> = { hour: 1, day: 24, week: 7 * 24, month: 30 * 24, year: 365 * 24 };

export function hoursIn(count: number, unit: Unit): number {
  return count * HOURS[unit];
}

/** Something that ends at an hour on the clock, or (null) not by the clock. */
export interface Timed {
  until: number | null;
}

/** Sorts out what has run out by `now`, soonest first, so that the story can say so. */
export function expire<T extends Timed>(things: readonly T[], now: number): { lasting: T[]; expired: T[] } {
  const over = (thing: T): boolean => thing.until !== null && thing.until <= now;
  return {
    lasting: things.filter((thing) => !over(thing)),
    expired: things.filter(over).sort((a, b) => a.until! - b.until!),
  };
}

/** "1 week and 2 days": exact, in the fewest parts. */
export function spanOf(hours: number): string {
  const whole = UNITS.findLast((unit) => hours >= HOURS[unit] && hours % HOURS[unit] === 0);
  if (whole && whole !== 'hour' && whole !== 'day') return counted(hours / HOURS[whole], whole);
  const parts: string[] = [];
  for (const unit of UNITS.toReversed()) {
    if (hours >= HOURS[unit]) parts.push(counted(Math.floor(hours / HOURS[unit]), unit));
    hours %= HOURS[unit];
  }
  return listed(parts) || 'no time';
}

/** "Day 3, hour 14", with the year once there has been one. */
export function timeOf(now: number): string {
  const year = Math.floor(now / HOURS.year);
  const day = Math.floor((now % HOURS.year) / HOURS.day) + 1;
  const hour = now % HOURS.day;
  return `${year ? `Year ${year + 1}, day` : 'Day'} ${day}${hour ? `, hour ${hour}` : ''}`;
}
