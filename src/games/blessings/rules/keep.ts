import { ascending, sum } from '../../../engine/dice.ts';

export interface Keep {
  /** Highest first, as are the spare dice. */
  kept: number[];
  spare: number[];
  effort: number;
  effect: number;
  fortune: number;
  misfortune: number;
}

export function meets(dice: readonly number[], difficulty: number): boolean {
  return sum(dice) >= difficulty;
}

export function descending(dice: readonly number[]): number[] {
  return ascending(dice).reverse();
}

/** What keeping these dice comes to, or null if they were not all rolled. */
export function keepOf(faces: readonly number[], kept: readonly number[]): Keep | null {
  const spare = descending(faces);
  for (const face of kept) {
    if (!spare.includes(face)) return null;
    spare.splice(spare.indexOf(face), 1);
  }
  return {
    kept: descending(kept),
    spare,
    effort: sum(kept),
    effect: spare.length,
    fortune: showing(spare, 6).length,
    misfortune: showing(spare, 1).length,
  };
}

/**
 * The keeps that no other beats, best first, and none for a failure. Once it is settled how many 6s and 1s are kept,
 * Fortune and Misfortune are fixed, and the best effect comes from making up the rest with the highest other dice.
 */
export function keepChoices(faces: readonly number[], difficulty: number): Keep[] {
  const [sixes, ones] = [showing(faces, 6), showing(faces, 1)];
  const others = descending(faces.filter((face) => face > 1 && face < 6));
  const keeps: Keep[] = [];
  for (let six = 0; six <= sixes.length; six++) {
    for (let one = 0; one <= ones.length; one++) {
      let [effort, other] = [six * 6 + one, 0];
      while (effort < difficulty && other < others.length) effort += others[other++]!;
      if (effort < difficulty) continue;
      keeps.push(keepOf(faces, [...sixes.slice(0, six), ...others.slice(0, other), ...ones.slice(0, one)])!);
    }
  }
  keeps.sort((a, b) => b.effect - a.effect || b.fortune - a.fortune || a.misfortune - b.misfortune);
  // In this order only an earlier keep can beat a later one, and it already has at least as much effect.
  const best: Keep[] = [];
  for (const keep of keeps) {
    if (!best.some(({ fortune, misfortune }) => fortune >= keep.fortune && misfortune <= keep.misfortune)) {
      best.push(keep);
    }
  }
  return best;
}

function showing(dice: readonly number[], face: number): number[] {
  return dice.filter((each) => each === face);
}
