import { DIFFICULTIES, type Difficulty } from '../content/terms.ts';
import { unspentOf } from '../rules/characters.ts';
import { penaltyOf, successOf } from '../rules/die.ts';
import type { Character, Context } from '../state.ts';

/** The chance of a C or a D, with the die as it falls and with it lowered. */
export interface Holding {
  difficulty: Difficulty;
  clear: number;
  held: number;
}

/** A player's character. Nothing on it is secret. */
export interface Sheet extends Omit<Character, 'spent' | 'fresh'> {
  unspent: number;
  /** How far their negative experience lowers the die. */
  penalty: number;
  /** Empty while they hold none. */
  holding: Holding[];
}

export function holdingOf(penalty: number): Holding[] {
  return DIFFICULTIES.map((difficulty) => ({
    difficulty,
    clear: successOf(difficulty, 0),
    held: successOf(difficulty, penalty),
  }));
}

export function sheetOf(city: Context, character: Character): Sheet {
  const { id, player, name, description, colour, stats, facts, damage, goals, positive, negative, won, lost } =
    character;
  const penalty = penaltyOf(negative, city.houseRules);
  return {
    id,
    player,
    name,
    description,
    colour,
    stats,
    facts,
    damage,
    goals,
    positive,
    negative,
    won,
    lost,
    unspent: unspentOf(city, character),
    penalty,
    holding: penalty ? holdingOf(penalty) : [],
  };
}
