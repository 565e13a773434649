import type { PlayerView } from '../../views/player.ts';

interface Drawn {
  face?: number;
  colour: number;
  empty?: boolean;
  verdict?: 'success' | 'failure';
}

/** A pool and the dice that it is owed. Given the faces that succeed, each die says what it would count as. */
export function poolOf({ pool, owes, colour }: PlayerView, succeeding?: number[]): Drawn[] {
  const judged = (face: number): Drawn['verdict'] => succeeding && (succeeding.includes(face) ? 'success' : 'failure');
  return [
    ...pool.map((face) => ({ face, colour, verdict: judged(face) })),
    ...Array.from({ length: owes }, () => ({ colour, empty: true })),
  ];
}

/** What a Fae holds, each die in its owner's colour. */
export function powerOf({ powerDice }: PlayerView, most = Infinity): Drawn[] {
  return powerDice.slice(0, most).map((colour) => ({ colour }));
}
