import type { Unit } from '../../../engine/clock.ts';
import type { Magic } from './blessings.ts';

interface Column {
  /** A word or two, for the odds and for small print. */
  name: string;
  /** What else it gives. */
  gives: string;
}

interface Menu {
  /** What it leaves in play. */
  leaves: string;
  difficulty: string;
  /** What 1, 2, 3 and 4 effect buy. */
  columns: readonly [Column, Column, Column, Column];
  /** What becomes of effect that is left over. */
  spare: string;
}

export const MENUS: Record<Magic, Menu> = {
  Conjure: {
    leaves: 'item',
    difficulty: '9',
    columns: [
      { name: 'Handheld', gives: 'no extra dice' },
      { name: 'Tree-sized', gives: '+1 die' },
      { name: 'House-sized', gives: '+2 dice' },
      { name: 'Castle-sized', gives: '+3 dice' },
    ],
    spare: 'Spare effect is lost',
  },
  Glamer: {
    leaves: 'illusion',
    difficulty: 'their Magic, or 9',
    columns: [
      { name: 'Man-sized', gives: '12 to see through' },
      { name: 'Tree-sized', gives: '15 to see through' },
      { name: 'House-sized', gives: '18 to see through' },
      { name: 'Castle-sized', gives: '21 to see through' },
    ],
    spare: 'Spare effect is lost',
  },
  Shapechange: {
    leaves: 'form',
    difficulty: '6',
    columns: [
      { name: 'Man-sized', gives: '1 blessing' },
      { name: 'Horse-sized', gives: '2 blessings' },
      { name: 'Tree-sized', gives: '3 blessings' },
      { name: 'Dragon-sized', gives: '4 blessings' },
    ],
    spare: 'Each spare effect adds a scene',
  },
  Summon: {
    leaves: 'being',
    difficulty: '9',
    columns: [
      { name: 'A day', gives: '1 blessing' },
      { name: 'A week', gives: '2 blessings' },
      { name: 'A month', gives: '3 blessings' },
      { name: 'A year', gives: '4 blessings' },
    ],
    spare: 'Spare effect is lost',
  },
  Enchant: {
    leaves: 'charm',
    difficulty: 'their Magic',
    columns: [
      { name: 'An hour', gives: '' },
      { name: 'A day', gives: '' },
      { name: 'A week', gives: '' },
      { name: 'A month', gives: '' },
    ],
    spare: 'Spare effect is banked for orders',
  },
};

export const LASTS: Partial<Record<Magic, readonly Unit[]>> = {
  Summon: ['day', 'week', 'month', 'year'],
  Enchant: ['hour', 'day', 'week', 'month'],
};

/** The magics that are cast at somebody. */
export const AIMED: readonly Magic[] = ['Glamer', 'Enchant'];
