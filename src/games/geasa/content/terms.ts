export const ELEMENTS = ['head', 'heart', 'life', 'loins'] as const;
export type Element = (typeof ELEMENTS)[number];

export const ELEMENT_WORDS: Record<Element, { name: string; means: string; fight: string }> = {
  head: { name: 'Head', means: 'wit, reason and guile', fight: 'tactics' },
  heart: { name: 'Heart', means: 'love, pity and loyalty', fight: 'an insult' },
  life: { name: 'Life', means: 'hope, dreams and daring', fight: 'desperation' },
  loins: { name: 'Loins', means: 'hunger, envy and drive', fight: 'desire' },
};

/** The Elements of a Person who is best at these two. */
export function spreadOf(four: Element, three: Element): Record<Element, number> {
  return { head: 2, heart: 2, life: 2, loins: 2, [four]: 4, [three]: 3 };
}

export const KINDS = ['people', 'traits', 'things', 'skills'] as const;
export type Kind = (typeof KINDS)[number];

export const KIND_WORDS: Record<Kind, string> = {
  people: 'People you know',
  traits: 'The way you are',
  things: 'Things you own',
  skills: 'Skills you have',
};

export const SLOTS = [3, 2, 2, 1, 1, 1] as const;
export const BREADTH: Record<number, string> = { 3: 'one particular thing', 2: 'fairly narrow', 1: 'broad' };

export const DICE_EACH = 6;
export const LEAST_GOALS = 2;
export const MOST_PLAYERS = 8;

export const PHASES = ['seats', 'first', 'stories', 'elements', 'goals', 'supports', 'fae', 'deals'] as const;
export type Phase = (typeof PHASES)[number];

export const PHASE_WORDS: Record<Phase, { name: string; question: string; advice: string }> = {
  seats: {
    name: 'Players',
    question: 'Who has come to tell a tale?',
    advice: 'Each of you will play a Person who wants something, and a Fae who wants a Person.',
  },
  first: {
    name: 'The First',
    question: 'Who will be The First?',
    advice: 'Every round starts with them. Whoever has an idea already is a good choice.',
  },
  stories: {
    name: 'Stories',
    question: 'Once upon a time, there was…',
    advice: 'Tell a little of your Person. Borrow from the others: the more tangled, the better.',
  },
  elements: {
    name: 'Elements',
    question: 'What is your Person made of?',
    advice: 'One Element is 4, one is 3 and two are 2. A die at or under the Element succeeds.',
  },
  goals: {
    name: 'Goals',
    question: 'What does your Person want?',
    advice: 'One Goal at a time, round the table, two or three each. Get in each other’s way.',
  },
  supports: {
    name: 'Supports',
    question: 'What can your Person lean on?',
    advice: 'People, traits, things or skills: one at 3, two at 2, three at 1. The higher, the narrower.',
  },
  fae: {
    name: 'Fae',
    question: 'And who is watching from the hedge?',
    advice: 'Who is your Fae, what does it want, and what makes it weak? Nothing about it need be reasonable.',
  },
  deals: {
    name: 'Deals',
    question: 'What will your Fae offer, and to whom?',
    advice: 'Grant a power to someone else’s Person. From then on, their 6s are yours.',
  },
};

export const EFFECTS = ['geis', 'weakenSupport', 'puppet', 'weakenElement'] as const;
export type EffectKind = (typeof EFFECTS)[number];

export const EFFECT_WORDS: Record<EffectKind, string> = {
  geis: 'Lay a Geis',
  weakenSupport: 'Wither a Support',
  puppet: 'Take control',
  weakenElement: 'Drain an Element',
};

/** What each amount of Power buys, from 1 to 6. */
export const PRICES = [...Object.values(EFFECT_WORDS), 'Any two', 'Any three'];

export const FORMS = ['must', 'cant'] as const;
export const FORM_WORDS = { must: 'must', cant: 'can’t' };

export const MECHANICS = ['elementsAtTwo', 'strictlyUnder'] as const;
export const MECHANIC_WORDS = {
  elementsAtTwo: 'every Element counts as 2',
  strictlyUnder: 'only dice under the Element succeed',
};

export const FATES = ['won', 'lost', 'open'] as const;
export const FATE_WORDS = { won: 'Won', lost: 'Lost', open: 'Left open' };

export const CONFLICT_STEPS = { element: 'Element', bidding: 'Bidding', outcome: 'Outcome', reroll: 'Re-roll' };
