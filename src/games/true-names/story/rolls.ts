import type { StoryLine } from '../../../engine/story.ts';
import { noted, told } from '../../../engine/telling.ts';
import { listed, signed } from '../../../engine/words.ts';
import { findCurse } from '../rules/curses.ts';
import { nameOf } from '../rules/roster.ts';
import { diceOwed, wentWell } from '../rules/rolls.ts';
import type { RolledMoment, Tale } from '../state.ts';
import { reckoningOf, workingOf } from '../views/working.ts';
import { durationTold, outcomeTold } from './moments.ts';

export function peopleIn(moment: RolledMoment): string[] {
  if (moment.kind === 'calling') return [moment.who, moment.thing];
  return moment.kind === 'cursing' ? [moment.who, moment.victim] : [moment.who];
}

export function workingTold(moment: RolledMoment): StoryLine {
  const { lines, total } = workingOf(moment);
  const terms = lines.map(({ label, value }) => `${label} ${signed(value)}`).join('; ');
  return noted('working', [moment.who], `${total.label}, so ${total.value}. ${terms}`);
}

/** The roll, and what came of it. */
function linesOf(dice: number[], isSecond: boolean, after: Tale): [StoryLine, StoryLine] {
  const moment = after.moment as RolledMoment;
  const people = peopleIn(moment);
  const rolled = `${nameOf(after, moment.who)} rolled ${listed(dice)}`;
  const duration = moment.kind === 'crisis' ? durationTold(moment) : '';

  if (isSecond && moment.kind === 'cursing') {
    const { mishap } = findCurse(after, moment.curse)!;
    return [noted('dice', people, `${rolled} for a mishap`), told('mishap', people, 'There was a price', mishap)];
  }
  if (isSecond) return [noted('dice', people, `${rolled} for how long`), told('crisis', people, duration)];
  return [
    noted('dice', people, rolled, reckoningOf(moment)),
    told(moment.kind, people, outcomeTold(after, moment), duration),
  ];
}

export function rollTold(dice: number[], before: Tale, after: Tale): StoryLine[] {
  const [rolled, outcome] = linesOf(dice, (before.moment as RolledMoment).dice.length > 0, after);
  // A result closes its paragraph in the recap, so it waits for the last die.
  if (diceOwed(after.moment)) return [rolled, outcome];
  return [rolled, { ...outcome, mark: { result: wentWell(after.moment as RolledMoment) ? 'won' : 'lost' } }];
}
