import { FACES, sum } from '../../../engine/dice.ts';
import { LADDER, RESULT, RESULTS, type Difficulty, type Letter } from '../content/terms.ts';
import type { Fact, HouseRules } from '../state.ts';

export function pointsFrom(stat: number, facts: readonly Fact[]): number {
  return Math.max(1, stat + sum(facts.map((fact) => fact.points)));
}

export function difficultyOf(mine: number, theirs: number): Difficulty {
  if (mine < theirs) return 'difficult';
  return mine - theirs >= 2 ? 'routine' : 'challenging';
}

/** How far held negative experience lowers the die. */
export function penaltyOf(negative: number, houseRules: HouseRules): number {
  return houseRules.penaltyPerPoint ? negative : Math.min(1, negative);
}

export interface Reading {
  die: number;
  reads: number;
  result: Letter;
}

export function read(die: number, difficulty: Difficulty, penalty: number): Reading {
  const reads = Math.max(1, die - penalty);
  return { die, reads, result: LADDER[difficulty][reads - 1]! };
}

export interface Chance {
  result: Letter;
  /** The faces, as they fall, that give it. */
  faces: number[];
  chance: number;
}

export function oddsOf(difficulty: Difficulty, penalty: number): Chance[] {
  return RESULTS.map((result) => {
    const faces = FACES.filter((die) => read(die, difficulty, penalty).result === result);
    return { result, faces, chance: faces.length / FACES.length };
  });
}

/** The chance of a C or a D. */
export function successOf(difficulty: Difficulty, penalty: number): number {
  return FACES.filter((die) => RESULT[read(die, difficulty, penalty).result].good).length / FACES.length;
}

export interface Consequence {
  lose: number;
  take: number;
  positive: number;
  negative: number;
}

const NOTHING: Consequence = { lose: 0, take: 0, positive: 0, negative: 0 };

/** What a result offers, in the book's order. */
export function optionsOf(result: Letter, wager: number): Consequence[] {
  const half = Math.ceil(wager / 2);
  const options: Record<Letter, Partial<Consequence>[]> = {
    A: [{ lose: wager, negative: 3 }],
    B: [{ lose: half, negative: 1 }, { negative: 3 }],
    C: [{ positive: 1 }, { take: half }],
    D: [{ positive: 3 }, { positive: 1, take: wager }],
  };
  return options[result].map((option) => ({ ...NOTHING, ...option }));
}
