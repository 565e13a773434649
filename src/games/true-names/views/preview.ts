import type { Preview } from '../../../engine/game.ts';
import { signed } from '../../../engine/words.ts';
import type { NamesAction } from '../actions.ts';
import { cursingOf } from '../rules/curses.ts';
import { callingOf } from '../rules/names.ts';
import { crisisOf, provocationOf } from '../rules/rage.ts';
import { diceOwed } from '../rules/rolls.ts';
import { findBeing } from '../rules/roster.ts';
import type { NamesState, RolledMoment, Tale } from '../state.ts';
import { titleOf } from './stage.ts';
import { facesOf, reckoningOf, verdictOf, workingOf } from './working.ts';

function momentOf(tale: Tale, action: NamesAction): RolledMoment | null {
  if (action.type === 'callName') return callingOf(tale, action);
  if (action.type === 'layCurse') return cursingOf(tale, action);
  if (action.type !== 'provoke' && action.type !== 'losePassion') return null;
  const being = findBeing(tale, action.who);
  if (!being?.anger) return null;
  return action.type === 'provoke' ? provocationOf(being, action) : crisisOf(being, action);
}

/** The TV has the working by now, so this is for the console alone. */
function rollPreview(tale: Tale, dice: number[]): Preview | null {
  const owed = diceOwed(tale.moment);
  if (!owed) return null;
  const moment = tale.moment as RolledMoment;
  if (facesOf(tale, moment).length) return null;
  const { total, odds } = workingOf(moment);
  const rolled = { ...moment, dice };
  const read = dice.length === owed ? { label: reckoningOf(rolled), value: verdictOf(rolled) } : total;
  return { title: titleOf(tale, moment), lines: [], total: read, odds };
}

export function preview({ context: tale }: NamesState, action: NamesAction): Preview | null {
  if (action.type === 'roll') return rollPreview(tale, action.dice);
  const moment = momentOf(tale, action);
  if (!moment) return null;
  const { lines, total, odds } = workingOf(moment);
  const written = lines.map(({ label, value }) => ({ label, value: signed(value) }));
  return { title: titleOf(tale, moment), lines: written, total, odds, public: true };
}
