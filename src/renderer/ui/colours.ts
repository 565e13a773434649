/** The CSS colour of a cast member, or the game's accent for someone who has none. */
export function colourOf(colour: number | null | undefined): string {
  return colour === null || colour === undefined ? 'var(--accent)' : `var(--colour-${colour % 8})`;
}

/** A shape for each colour, on a grid of 24, so that no meaning rests on colour alone. */
const EMBLEMS = [
  // Rose
  'M12 1.5a4.4 4.4 0 0 1 4.3 4.6 4.4 4.4 0 0 1 2.7 8.2 4.4 4.4 0 0 1-7 5 4.4 4.4 0 0 1-7-5 4.4 4.4 0 0 1 2.7-8.2A4.4 4.4 0 0 1 12 1.5zm0 8a2.6 2.6 0 1 0 0 5.2 2.6 2.6 0 0 0 0-5.2z',
  // Moon
  'M13.5 2A10.1 10.1 0 1 0 22 15.5 8.4 8.4 0 0 1 13.5 2z',
  // Leaf
  'M22 2C9 2 3 7 3.6 15.5c.1 1 .4 2 .9 2.7L1.5 21.2 2.8 22.5l3-3C14 24 22 16 22 2z',
  // Crown
  'M1.5 6l6 5L12 3l4.5 8 6-5-2.3 14H3.8z',
  // Star
  'M12 0c1.2 7.5 4.5 10.8 12 12-7.5 1.2-10.8 4.5-12 12-1.2-7.5-4.5-10.8-12-12C7.5 10.8 10.8 7.5 12 0z',
  // Drop
  'M12 1c3.5 5.5 8 9 8 14a8 8 0 0 1-16 0c0-5 4.5-8.5 8-14z',
  // Toadstool
  'M12 2c6 0 10.5 5 10.5 11H15l1 9H8l1-9H1.5C1.5 7 6 2 12 2z',
  // Tower
  'M4 2h4v3h2V2h4v3h2V2h4v7l-2 2v11h-4v-4a2 2 0 0 0-4 0v4H6V11L4 9z',
];

/** For someone who has no colour. */
const LOZENGE = 'M12 1l9 11-9 11-9-11zm0 6l-4 5 4 5 4-5z';

export function emblemOf(colour: number | null): string {
  return colour === null ? LOZENGE : EMBLEMS[colour % EMBLEMS.length]!;
}
