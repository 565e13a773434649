import type { Arena, Letter } from './terms.ts';

/**
 * How the chronicle tells a turn: by arena, result and choice, in three wordings that take turns.
 * {me} rolled the die against {them}.
 */
export const EXCHANGES: Record<Arena, Record<Letter, string[][]>> = {
  debate: {
    A: [
      [
        '{me} said exactly the wrong thing.',
        '{them} turned {me}’s own words into a noose.',
        '{me} lost the thread, and {them} did not help to find it.',
      ],
    ],
    B: [
      [
        '{me} had to give up a point.',
        '{them} found the weak link, and {me} let it go.',
        '{me} was caught out in a small thing, and admitted it.',
      ],
      [
        '{me} would not yield an inch, and looked the worse for it.',
        '{me} blustered through, at some cost in dignity.',
        '{me} grew heated, and people turned to look.',
      ],
    ],
    C: [
      [
        '{me} listened, and learned how {them} thought.',
        '{me} let {them} talk, and took note.',
        '{me} asked a careful question, and stored the answer away.',
      ],
      [
        '{me} made a point that {them} could not answer.',
        '{them} began to sound less certain.',
        '{me} had the facts, and laid them out one by one.',
      ],
    ],
    D: [
      [
        '{me} saw the whole shape of the matter, and kept it for later.',
        '{me} had never spoken better, and knew it.',
        '{me} noticed what {them} was careful not to say.',
      ],
      [
        '{me} took {them}’s case apart, piece by piece.',
        'One quiet question from {me} left {them} speechless.',
        '{me} waited for the contradiction, and pounced on it.',
      ],
    ],
  },
  combat: {
    A: [
      [
        '{me} overreached, and paid for it in full.',
        '{them} caught {me} wide open.',
        'The ground turned under {me}’s foot at the worst moment.',
      ],
    ],
    B: [
      [
        '{me} was driven back a step.',
        '{them} pressed hard, and {me} gave ground.',
        '{me} parried late, and had to retreat.',
      ],
      [
        '{me} stood firm and took the blow.',
        '{me} held the ground, and would feel it later.',
        '{me} would not step back, and bled for it.',
      ],
    ],
    C: [
      [
        '{me} circled, and took {them}’s measure.',
        '{me} held back and watched how {them} moved.',
        '{me} feinted, only to see what {them} would do.',
      ],
      [
        '{me} slipped past {them}’s guard.',
        '{me} struck, and {them} gave ground.',
        '{me} kept up the attack until {them} faltered.',
      ],
    ],
    D: [
      [
        '{me} fought as never before, and learned from every pass.',
        'For a moment {me} could do nothing wrong.',
        'An old lesson suddenly made sense to {me}.',
      ],
      [
        '{me} landed a blow that sent {them} reeling.',
        '{me} saw the opening and drove straight through it.',
        '{them} saw {me}’s attack coming, far too late.',
      ],
    ],
  },
  seduction: {
    A: [
      [
        '{me} misjudged the moment entirely.',
        '{them} laughed, and not kindly.',
        '{me} reached too far, and the spell broke.',
      ],
    ],
    B: [
      [
        '{them} cooled, and {me} drew back.',
        '{me}’s compliment fell a little flat.',
        'A silence fell, and {me} did not know how to fill it.',
      ],
      [
        '{me} smiled through the rebuff, and it stung.',
        '{me} persisted, and gave away too much.',
        '{me} stayed when it would have been wiser to go.',
      ],
    ],
    C: [
      [
        '{me} began to see what {them} longed for.',
        '{me} waited, and learned to read {them}’s silences.',
        '{me} said little, and missed nothing.',
      ],
      [
        '{me} drew a look that {them} had not meant to give.',
        '{them} lingered, and {me} noticed.',
        '{them} meant to look away, and did not.',
      ],
    ],
    D: [
      [
        '{me} learned something lasting about the heart.',
        '{me} shone, and would remember how it was done.',
        'For a moment {me} understood {them} perfectly.',
      ],
      [
        '{me} found the very words that {them} had waited to hear.',
        '{me} drew close, and {them} forgot to be careful.',
        '{me} was simply honest, and it went home.',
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
