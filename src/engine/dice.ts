import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export const FACES = [1, 2, 3, 4, 5, 6] as const;

/** Returns a number from 0 up to 1. Rules never see one: dice arrive inside the action. */
export type Random = () => number;

export function seeded(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // The first draws of neighbouring seeds are alike.
  generator.jump();
  return () => uniformFloat64(generator);
}

export function between(random: Random, least: number, most: number): number {
  return least + Math.floor(random() * (most - least + 1));
}

export function rollDice(random: Random, count: number): number[] {
  return Array.from({ length: count }, () => between(random, 1, 6));
}

export function pickFrom<T>(random: Random, items: readonly T[]): T {
  return items[between(random, 0, items.length - 1)]!;
}

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const left = [...items];
  return items.map(() => left.splice(between(random, 0, left.length - 1), 1)[0]!);
}

export function ascending(dice: readonly number[]): number[] {
  return dice.toSorted((a, b) => a - b);
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
