import type { Band } from './terms.ts';

/** What each band is called, beside its odds and once it is rolled. */
export const OUTCOMES: Record<'calling' | 'cursing', Record<Band, string>> = {
  calling: { fails: 'Free for ever', flawed: 'Obeys in anger', exact: 'Obeys exactly', beyond: 'Obeys with respect' },
  cursing: { fails: 'Backfires', flawed: 'Cast, with a mishap', exact: 'Cast as meant', beyond: 'Goes too far' },
};

export const TOTALS: Record<Band, string> = { fails: '≤6', flawed: '7–9', exact: '10–11', beyond: '12' };

export const FATES = { madness: 'Madness', depression: 'Depression', nothing: 'Bears it' } as const;
export type Fate = keyof typeof FATES;
