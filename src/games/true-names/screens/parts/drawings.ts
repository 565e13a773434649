import { between, seeded, shuffled, type Random } from '../../../../engine/dice.ts';
import type { Art } from '../../views/stage.ts';

/* Line drawings for the middle of a seal, which is 200 across with its centre at 0. */

export interface Drawing {
  /** Outlined, with a wash of colour inside. */
  shapes: string;
  lines: string;
  /** Only the right half is given. */
  mirrored?: boolean;
}

export const DRAWINGS: Record<Exclude<Art, 'sigil'>, Drawing> = {
  earth: {
    shapes: 'M-50 28l28-42 16 22 22-36 34 56zM-22-50a13 13 0 1 0 15 18 11 11 0 0 1-15-18z',
    lines:
      'M-31-1l8 6 7-10M6-11l9 7 7-9 6 5M-40 38q10-5 20 0t20 0 20 0 20 0M-22 49q11-5 22 0t22 0M36-38v10m-5-5h10M8-52v6m-3-3h6',
  },
  dead: {
    shapes: 'M0-46C24-46 37-30 37-10 37 4 34 10 31 14 36 24 26 28 20 28V40C16 47 6 47 0 47',
    lines: 'M7-4C7-16 28-16 28-2 28 10 7 12 7-4zM0 10l6 13H0M0 34v13M10 33v13M0 34q12 0 20-6M20-34q7 5 9 13',
    mirrored: true,
  },
  messenger: {
    shapes: 'M5 0C12-22 32-34 52-34 51-23 45-16 38-12L50-13C46-2 38 3 30 5L41 7C33 18 16 20 5 14z',
    lines: 'M0-26V56M0-26a10 10 0 0 0 0-20M12 4q8-12 26-16M13 10q7-4 17-5M0 24c16 4 16 14 0 17 9 2 9 8 0 10',
    mirrored: true,
  },
  supreme: {
    shapes: 'M0-22C16-22 30-13 40 0 30 13 16 22 0 22',
    lines:
      'M0-15A15 15 0 0 1 0 15M0-5A5 5 0 0 1 0 5M0-32V-58M0 32V58M13-31l6-15M13 31l6 15M25-26l15-16M25 26l15 16M36-16l13-6M36 16l13 6M47 0h11',
    mirrored: true,
  },
  madness: {
    shapes:
      'M0-22C10-24 20-22 24-14 27 0 18 14 16 26 22 40 10 44 0 44M17-21C36-20 42-32 33-48 54-34 48-10 25-9M25-5C34-8 42-4 45 2 37 7 29 6 24 3',
    lines: 'M8 2l10-6M9 2q6 3 8-5M0 24q9-1 16 2M6 32l4 3M0 54a8 8 0 0 0 7-11M0-10q5-3 6-8',
    mirrored: true,
  },
  depression: {
    shapes: 'M0 18c5 9 10 14 10 22a10 10 0 0 1-10 10M28 8c3 6 6 9 6 13a6 6 0 0 1-12 0c0-4 3-7 6-13z',
    lines: 'M0-4C18-4 34-12 46-26M0-4V8M14-5l3 11M27-11l6 10M38-18l9 8M0-44c14 0 26 3 34 8',
    mirrored: true,
  },
  anger: {
    shapes:
      'M-2-56C4-36 22-30 22-8 28-12 31-18 31-25 48 2 44 50 0 50-40 50-46 12-28-14-26-6-23-2-18 0-24-24-6-34-2-56z',
    lines: 'M0 50C-20 46-20 26-9 16-8 22-6 24-3 25-5 14 0 6 5 0 8 14 18 20 18 33 18 43 10 50 0 50',
  },
  crisis: {
    shapes:
      'M-5-20C-13-44-49-42-49-12-49 12-22 28-6 46L-1 24-13 10 1-4zM6-20C14-44 49-42 49-12 49 12 22 28 4 46L10 23-1 10 13-4z',
    lines: 'M0-36V-52M-12-44l-4-9M12-44l4-9',
  },
  cure: {
    shapes: 'M0-20C8-44 44-42 44-12 44 12 16 28 0 46M0 8C2-4 12-10 22-10 21 2 12 9 0 8',
    lines: 'M0 28V-4M0-38V-56M13-43l5-11M40 22l10 7M26 37l7 9',
    mirrored: true,
  },
  time: {
    shapes: 'M0-42H24C24-16 4-12 4 0S24 16 24 42H0',
    lines: 'M0-42H33V-49H0M0 42H33V49H0M30-42V42M0-20H17M0 24Q12 28 20 42M0 4v2m0 5v2m0 4v1',
    mirrored: true,
  },
};

/** It starts from an id and never from a true name, so that a seal gives nothing away. */
function randomFor(id: string): Random {
  return seeded([...id].reduce((hash, letter) => (hash * 31 + letter.codePointAt(0)!) | 0, 7));
}

function around(radius: number, turn: number): [number, number] {
  const angle = turn * 2 * Math.PI;
  return [Math.round(radius * Math.sin(angle)), Math.round(-radius * Math.cos(angle))];
}

/** A being's own mark: a thread through a seven-pointed star, with a ring at each turn. */
export function sigilOf(id: string): Drawing {
  const stops = shuffled(randomFor(id), [0, 1, 2, 3, 4, 5, 6])
    .slice(1)
    .map((point) => around(46, point / 7));
  const rings = stops.map(([x, y], index) => {
    const radius = index ? 3 : 6;
    return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 0-.01z`;
  });
  return { shapes: rings.join(''), lines: `M${stops.join('L')}` };
}

export const STAR = `M${[0, 3, 6, 2, 5, 1, 4].map((point) => around(66, point / 7)).join('L')}z`;

const STROKES = ['l4 3-4 3', 'l4 4', 'l-4 4', 'm-3 1l6 4', 'm-3 4l3-4 3 4', 'h4v4', 'c5 0 5 5 0 5', 'm-3 2h6'];

/** Letters of no alphabet, for the rim. */
export function runesOf(id: string, count: number): string[] {
  const random = randomFor(id);
  const stroke = (): string => `M0 ${between(random, -5, 0)}${STROKES[between(random, 0, STROKES.length - 1)]}`;
  return Array.from({ length: count }, () => `M0-5V5${stroke()}${between(random, 0, 2) ? '' : stroke()}`);
}
