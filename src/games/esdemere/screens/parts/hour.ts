import { counted } from '../../../../engine/words.ts';
import { EPISODE_MINUTES, MINUTE, WARNING_MINUTES } from '../../content/terms.ts';
import type { Context } from '../../state.ts';

export interface Hour {
  words: string;
  /** How much of the sand has fallen, from 0 to 1. */
  gone: number;
  warning: boolean;
  /** Milliseconds until it reads differently, or null if it never will. */
  changesIn: number | null;
}

export function hourAt({ banked, since }: Context['clock'], now: number): Hour {
  const played = banked + Math.max(0, now - (since ?? now));
  const left = EPISODE_MINUTES - Math.floor(played / MINUTE);
  // A clock that was left running overnight has nothing more to count.
  const forgotten = left <= -EPISODE_MINUTES;
  let words = `${counted(left, 'minute')} left`;
  if (left < 0) words = `${counted(-left, 'minute')} over`;
  if (left === 0 || forgotten) words = 'The hour is up';
  return {
    words: since === null ? `${words}, stopped` : words,
    gone: Math.min(1, 1 - left / EPISODE_MINUTES),
    warning: left <= WARNING_MINUTES,
    changesIn: since === null || forgotten ? null : MINUTE - (played % MINUTE),
  };
}
