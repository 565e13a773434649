import { sum } from '../../../engine/dice.ts';

export interface EffectOdds {
  failure: number;
  /** The chance of each effect, from 0 to one less than the pool. */
  effect: number[];
}

/**
 * Exact odds for a player who keeps as few dice as possible. It counts rolls face by face from 6 down, since the highest
 * dice are kept first: a roll is settled as soon as they meet the difficulty, whatever the lower ones show.
 */
export function effectOdds(dice: number, difficulty: number): EffectOdds {
  const settled = new Array<number>(dice).fill(0);
  // short[kept * difficulty + effort] counts the ways for the dice seen so far to fall short.
  let short = new Float64Array((dice + 1) * difficulty);
  short[0] = 1;
  for (let face = 6; face >= 1; face--) {
    const next = new Float64Array(short.length);
    const lower = [1];
    for (let left = 1; left <= dice; left++) lower.push(lower[left - 1]! * (face - 1));
    for (let at = 0; at < short.length; at++) {
      const ways = short[at]!;
      if (!ways) continue;
      const kept = Math.floor(at / difficulty);
      const needed = Math.ceil((difficulty - (at % difficulty)) / face);
      const left = dice - kept;
      for (let showing = 0, picks = 1; showing <= left; showing++) {
        if (showing < needed) next[at + showing * (difficulty + face)]! += ways * picks;
        else settled[left - needed]! += ways * picks * lower[left - showing]!;
        picks = (picks * (left - showing)) / (showing + 1);
      }
    }
    short = next;
  }
  const failed = sum([...short.subarray(dice * difficulty)]);
  const rolls = failed + sum(settled);
  return { failure: failed / rolls, effect: settled.map((ways) => ways / rolls) };
}
