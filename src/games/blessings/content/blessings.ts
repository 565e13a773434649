export const KINDS = ['body', 'mind', 'magic'] as const;
export type Kind = (typeof KINDS)[number];

export const BLESSINGS = {
  body: ['Strong', 'Nimble', 'Alert', 'Hardy', 'Attractive'],
  mind: ['Wise', 'Well-Spoken', 'Clever', 'Brave', 'Cunning'],
  magic: ['Conjure', 'Glamer', 'Shapechange', 'Summon', 'Enchant'],
} as const;

export const EVERY_BLESSING = [...BLESSINGS.body, ...BLESSINGS.mind, ...BLESSINGS.magic] as const;
export type Blessing = (typeof EVERY_BLESSING)[number];
export type Magic = (typeof BLESSINGS.magic)[number];

export const KIND_NAMES: Record<Kind, string> = { body: 'Body', mind: 'Mind', magic: 'Magic' };

export const KIND_PLACES: Record<Kind, string> = {
  body: 'among mortals',
  mind: 'in both worlds',
  magic: 'in the Fairy World',
};

export const GOOD_FOR: Record<Blessing, string> = {
  Strong: 'lifting, hauling, breaking',
  Nimble: 'quick feet and fingers',
  Alert: 'noticing it first',
  Hardy: 'bearing it and lasting',
  Attractive: 'turning heads',
  Wise: 'reading hearts',
  'Well-Spoken': 'winning people round',
  Clever: 'working things out',
  Brave: 'holding your nerve',
  Cunning: 'lies and ruses',
  Conjure: 'making things from nothing',
  Glamer: 'weaving illusions',
  Shapechange: 'wearing another form',
  Summon: 'calling up a being',
  Enchant: 'bending a will',
};

/** The two ways to share out a fairy's blessings. */
export const SPREADS: readonly Record<Kind, number>[] = [
  { body: 2, mind: 1, magic: 2 },
  { body: 1, mind: 2, magic: 1 },
];

export const WORLDS = ['mortal', 'fairy'] as const;
export type World = (typeof WORLDS)[number];

export const WORLD_NAMES: Record<World, string> = { mortal: 'the mortal world', fairy: 'the Fairy World' };
export const KINDS_IN: Record<World, readonly Kind[]> = { mortal: ['body', 'mind'], fairy: ['magic', 'mind'] };

export const RATINGS = [6, 9, 12, 15, 18] as const;
export type Rating = (typeof RATINGS)[number];

export const USUAL_DIFFICULTY = 7;
export const MOST_DIFFICULTY = 99;
export const LONGEST_TRACK = 99;
export const MOST_COUNT = 999;
export const MOST_FAIRIES = 8;
