import type { ActionOf } from '../actions.ts';
import type { Moment, RolledMoment, Tale } from '../state.ts';
import { castCurse, curseLines, owesMishap, sufferMishap } from './curses.ts';
import { answerCalling, callingLines } from './names.ts';
import { bandOf, diceFor, potencyOf } from './odds.ts';
import { afflict, afflictionOf, faceCrisis, owesDuration, takesOver } from './rage.ts';

/** How many dice the moment waits for. */
export function diceOwed(moment: Moment | null): number {
  if (!moment || !('dice' in moment)) return 0;
  if (moment.dice.length) return owesMishap(moment) || owesDuration(moment) ? 1 : 0;
  if (moment.kind === 'calling') return diceFor(potencyOf(callingLines(moment.terms, moment.temper)));
  return moment.kind === 'cursing' ? diceFor(potencyOf(curseLines(moment.terms))) : 1;
}

export function roll(tale: Tale, { dice }: ActionOf<'roll'>): void {
  const moment = tale.moment as RolledMoment;
  if (moment.kind === 'cursing' && owesMishap(moment)) return sufferMishap(tale, moment, dice[0]!);
  if (moment.kind === 'crisis' && owesDuration(moment)) return afflict(tale, moment, dice[0]!);
  moment.dice = dice;
  if (moment.kind === 'calling') answerCalling(tale, moment);
  if (moment.kind === 'cursing') castCurse(tale, moment);
  if (moment.kind === 'crisis') faceCrisis(tale, moment);
}

/** Whether a roll went the way that its roller hoped. */
export function wentWell(moment: RolledMoment): boolean {
  if (moment.kind === 'provocation') return !takesOver(moment.anger, moment.dice[0]!);
  return moment.kind === 'crisis' ? !afflictionOf(moment) : bandOf(moment) !== 'fails';
}
