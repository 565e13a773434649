import { spanOf, hoursIn } from '../../../engine/clock.ts';
import { FACES } from '../../../engine/dice.ts';
import type { Preview } from '../../../engine/game.ts';
import { countedDice, signed } from '../../../engine/words.ts';
import { FATES, OUTCOMES, TOTALS, type Fate } from '../content/outcomes.ts';
import { BANDS, type Term } from '../content/terms.ts';
import { curseLines, mishapTable, owesMishap } from '../rules/curses.ts';
import { callingLines } from '../rules/names.ts';
import { bandOf, diceFor, potencyOf, totalOf, twoHighest, twoHighestOdds } from '../rules/odds.ts';
import { afflictionOf, crisisLines, fateOf, owesDuration, spanFor, takesOver } from '../rules/rage.ts';
import type { RolledMoment, Tale } from '../state.ts';

/** The sum behind a roll, and its odds. */
export interface Working {
  lines: Term[];
  total: NonNullable<Preview['total']>;
  odds: NonNullable<Preview['odds']>;
}

const TAKES_OVER = 'Anger takes over';
const HOLDS = 'Holds it in';

function chanceOf(happens: (die: number) => boolean): number {
  return FACES.filter(happens).length / FACES.length;
}

export function workingOf(moment: RolledMoment): Working {
  if (moment.kind === 'provocation') {
    const chance = chanceOf((die) => takesOver(moment.anger, die));
    return {
      lines: [],
      total: { label: `Anger ${moment.anger}`, value: '1 die' },
      odds: [
        { label: TAKES_OVER, chance, good: false },
        { label: HOLDS, chance: 1 - chance, good: true },
      ],
    };
  }
  if (moment.kind === 'crisis') {
    const lines = crisisLines(moment);
    const odds = (Object.keys(FATES) as Fate[]).map((fate) => ({
      label: FATES[fate],
      chance: chanceOf((die) => fateOf(moment, die) === fate),
      good: fate === 'nothing',
    }));
    return { lines, total: { label: `Crisis ${potencyOf(lines)}`, value: '1 die' }, odds };
  }
  const lines = moment.kind === 'calling' ? callingLines(moment.terms, moment.temper) : curseLines(moment.terms);
  const potency = potencyOf(lines);
  const chances = twoHighestOdds(potency, moment.penalty);
  const penalty = moment.penalty ? `, total ${signed(moment.penalty)}` : '';
  return {
    lines,
    total: {
      label: `Potency ${potency < 0 ? signed(potency) : potency}`,
      value: countedDice(diceFor(potency)) + penalty,
    },
    odds: BANDS.map((band) => ({
      label: `${TOTALS[band]}: ${OUTCOMES[moment.kind][band]}`,
      chance: chances[band],
      ...((band === 'fails' || band === 'exact') && { good: band === 'exact' }),
    })),
  };
}

/** What to look for in the dice, before they are rolled. */
export function readingOf(moment: RolledMoment): string {
  if (moment.kind === 'provocation') return `At or under ${moment.anger}, the anger takes over`;
  if (moment.kind === 'crisis') return `Roll ${potencyOf(crisisLines(moment))} or more to bear it`;
  return `Add the two highest${moment.penalty ? `, and take off ${-moment.penalty} for depression` : ''}`;
}

/** How the rolled dice are read: "5 + 4 = 9". */
export function reckoningOf(moment: RolledMoment): string {
  if (moment.kind === 'provocation') return `${moment.dice[0]} against Anger ${moment.anger}`;
  if (moment.kind === 'crisis') return `${moment.dice[0]} against ${potencyOf(crisisLines(moment))}`;
  const penalty = moment.penalty ? ` − ${-moment.penalty}` : '';
  return `${twoHighest(moment.dice).join(' + ')}${penalty} = ${String(totalOf(moment)).replace('-', '−')}`;
}

/** The rolled outcome, in the words that stood beside its odds. */
export function verdictOf(moment: RolledMoment): string {
  if (moment.kind === 'provocation') return takesOver(moment.anger, moment.dice[0]!) ? TAKES_OVER : HOLDS;
  return moment.kind === 'crisis' ? FATES[afflictionOf(moment) ?? 'nothing'] : OUTCOMES[moment.kind][bandOf(moment)];
}

/** What each face would mean, while a mishap or a duration is owed. */
export function facesOf(tale: Tale, moment: RolledMoment): string[] {
  if (moment.kind === 'cursing' && owesMishap(moment)) return mishapTable(tale, moment.terms.authority);
  if (moment.kind !== 'crisis' || !owesDuration(moment)) return [];
  const { unit } = spanFor(afflictionOf(moment)!, moment.anger);
  return FACES.map((die) => spanOf(hoursIn(die, unit)));
}
