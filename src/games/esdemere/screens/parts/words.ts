import { capitalised } from '../../../../engine/words.ts';
import { FESTIVALS } from '../../content/festivals.ts';
import type { Duel } from '../../views/duel.ts';
import type { YearView } from '../../views/public.ts';

/** "Year 2 · Episode 3 of 10" */
export function placeInYear({ step, year, episode }: YearView): string {
  if (step === 'reckoning') return `The end of year ${year}`;
  return `${year > 1 ? `Year ${year} · ` : ''}Episode ${episode} of ${FESTIVALS.length}`;
}

export function headingOf({ step, episode }: YearView): string {
  return step === 'reckoning' ? 'The Reckoning' : FESTIVALS[episode - 1]!.name;
}

/** The pane of the wheel that is lit: one past the last at the reckoning. */
export function paneOf({ step, episode }: YearView): number {
  return step === 'reckoning' ? episode + 1 : episode;
}

export function verdictOf({ ending, sides }: Duel): string {
  if (ending!.winner === null) return 'Nothing is settled';
  return `${capitalised(sides[ending!.winner].name)} wins`;
}
