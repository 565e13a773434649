import type { Arena, Letter } from './terms.ts';

/**
 * How the chronicle tells a turn: by arena, result and choice, in two wordings that take turns.
 * {me} rolled the die against {them}.
 */
export const EXCHANGES: Record<Arena, Record<Letter, [string, string][]>> = {
  debate: {
    A: [['{me} said exactly the wrong thing.', '{them} turned {me}’s own words into a noose.']],
    B: [
      ['{me} had to give up a point.', '{them} found the weak link, and {me} let it go.'],
      [
        '{me} would not yield an inch, and looked the worse for it.',
        '{me} blustered through, at some cost in dignity.',
      ],
    ],
    C: [
      ['{me} listened, and learned how {them} thought.', '{me} let {them} talk, and took note.'],
      ['{me} made a point that {them} could not answer.', '{them} began to sound less certain.'],
    ],
    D: [
      ['{me} saw the whole shape of the matter, and kept it for later.', '{me} had never spoken better, and knew it.'],
      ['{me} took {them}’s case apart, piece by piece.', 'One quiet question from {me} left {them} speechless.'],
    ],
  },
  combat: {
    A: [['{me} overreached, and paid for it in full.', '{them} caught {me} wide open.']],
    B: [
      ['{me} was driven back a step.', '{them} pressed hard, and {me} gave ground.'],
      ['{me} stood firm and took the blow.', '{me} held the ground, and would feel it later.'],
    ],
    C: [
      ['{me} circled, and took {them}’s measure.', '{me} held back and watched how {them} moved.'],
      ['{me} slipped past {them}’s guard.', '{me} struck, and {them} gave ground.'],
    ],
    D: [
      ['{me} fought as never before, and learned from every pass.', 'For a moment {me} could do nothing wrong.'],
      ['{me} landed a blow that sent {them} reeling.', '{me} saw the opening and drove straight through it.'],
    ],
  },
  seduction: {
    A: [['{me} misjudged the moment entirely.', '{them} laughed, and not kindly.']],
    B: [
      ['{them} cooled, and {me} drew back.', '{me}’s compliment fell a little flat.'],
      ['{me} smiled through the rebuff, and it stung.', '{me} persisted, and gave away too much.'],
    ],
    C: [
      ['{me} began to see what {them} longed for.', '{me} waited, and learned to read {them}’s silences.'],
      ['{me} drew a look that {them} had not meant to give.', '{them} lingered, and {me} noticed.'],
    ],
    D: [
      ['{me} learned something lasting about the heart.', '{me} shone, and would remember how it was done.'],
      [
        '{me} found the very words that {them} had waited to hear.',
        '{me} drew close, and {them} forgot to be careful.',
      ],
    ],
  },
};

export const ARENA_OPENINGS: Record<Arena, string> = {
  debate: 'It came to an argument.',
  combat: 'It came to blows.',
  seduction: 'It became a matter of the heart.',
};

/** {me} won, and {them} lost. */
export const VICTORIES: Record<Arena, string> = {
  debate: '{me} won the argument, and {them} had no more to say.',
  combat: '{me} won the fight, and {them} could do no more.',
  seduction: '{me} won, and {them}’s heart gave way.',
};

/** A last stand, by the arena that it is made in. */
export const LAST_STANDS: Record<Arena, string> = {
  debate: 'With no arguments left, {me} went on by sheer stamina.',
  combat: 'With no strength left, {me} fought on by heart alone.',
  seduction: 'With no charm left, {me} fell back on wit.',
};
