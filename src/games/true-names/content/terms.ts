import type { Unit } from '../../../engine/clock.ts';

export const MOST_CHARACTERS = 8;
/** The limit both on extra chanters and on people hurt. */
export const MOST_COUNTED = 3;

export const KINDS = ['character', 'spirit', 'victim', 'god'] as const;
export type Kind = (typeof KINDS)[number];

/** A line of Potency. */
export interface Term {
  label: string;
  value: number;
}

export const USES = {
  ward: { label: 'To ward', value: 0, detail: 'Keep from me' },
  command: { label: 'To command', value: -1, detail: 'Do as I say' },
  summon: { label: 'To summon', value: -2, detail: 'Stand before me' },
  change: { label: 'To change', value: -4, detail: 'Be something else' },
} as const;
export type Use = keyof typeof USES;

export const WRITINGS = {
  written: { label: 'The name is written', value: 2 },
  vessel: { label: 'Written all over a vessel', value: 3 },
} as const;

/** How a thing stands towards one who knows its name. */
export const TEMPERS = {
  even: { label: 'Unmoved', value: 0 },
  angered: { label: 'Angered', value: -1 },
  respectful: { label: 'Respectful', value: 1 },
  free: { label: 'Free for ever', value: 0 },
} as const;
export type Temper = keyof typeof TEMPERS;

export const AUTHORITIES = {
  earth: { label: 'By earth and sky', value: 2, name: 'earth and sky' },
  dead: { label: 'By the Underworld', value: 3, name: 'the Underworld and its dead' },
  messenger: { label: 'By a lesser god', value: 4, name: 'a lesser god' },
  supreme: { label: 'By the highest god', value: 5, name: 'the highest god' },
} as const;
export type Authority = keyof typeof AUTHORITIES;

export const OUTRAGES = {
  community: { label: 'A community is wronged', value: 3 },
  heinous: { label: 'Heinous to nearly all', value: 5 },
} as const;

export const CIRCUMSTANCES = {
  written: { label: 'The curse is written', value: 2 },
  ironic: { label: 'It is ironic', value: 2 },
  accident: { label: 'It was an accident', value: -1 },
  warded: { label: 'The offender is warded', value: -1 },
  indirect: { label: 'Wanted, or aimed at kin', value: -1 },
  unjust: { label: 'Unwronged, or excessive', value: -2 },
} as const;

export const EFFECTS = {
  inconvenient: { label: 'Inconvenient', value: -1, name: 'a vexing curse' },
  debilitating: { label: 'Debilitating', value: -2, name: 'a withering curse' },
  ruinous: { label: 'Ruinous', value: -3, name: 'a ruinous curse' },
} as const;

export const DURATIONS = {
  week: { label: 'For a week', value: -1 },
  month: { label: 'For a month', value: -2 },
  year: { label: 'For a year', value: -3 },
  hatred: { label: 'While the hatred lasts', value: -4 },
} as const;

/** 6 or less, 7 to 9, 10 or 11, and 12. */
export const BANDS = ['fails', 'flawed', 'exact', 'beyond'] as const;
export type Band = (typeof BANDS)[number];

export const AFFLICTIONS = ['madness', 'depression'] as const;
export type AfflictionKind = (typeof AFFLICTIONS)[number];

/** One of the unit, or (`rolled`) a die's worth of them. */
export interface Span {
  unit: Unit;
  rolled: boolean;
}

export const CURES = {
  love: { label: 'True love', name: 'true love' },
  friendship: { label: 'Friendship', name: 'friendship' },
  name: { label: 'Their true name', name: 'a true name' },
} as const;
