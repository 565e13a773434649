export const STATS = ['mind', 'body', 'spirit'] as const;
export type Stat = (typeof STATS)[number];
export const STAT_POINTS = 10;
export const STAT_NAMES: Record<Stat, string> = { mind: 'Mind', body: 'Body', spirit: 'Spirit' };

export const ARENAS = ['debate', 'combat', 'seduction'] as const;
export type Arena = (typeof ARENAS)[number];
export const ARENA: Record<Arena, { name: string; stat: Stat; reserve: Stat; aim: string }> = {
  debate: { name: 'Debate', stat: 'mind', reserve: 'body', aim: 'to change a mind' },
  combat: { name: 'Combat', stat: 'body', reserve: 'spirit', aim: 'to do harm' },
  seduction: { name: 'Seduction', stat: 'spirit', reserve: 'mind', aim: 'to stir a feeling' },
};

export const KINDS = ['skill', 'equipment', 'relationship'] as const;
export type Kind = (typeof KINDS)[number];
export const KIND: Record<Kind, { name: string; many: string; about: string; unnamed: string }> = {
  skill: { name: 'Skill', many: 'Skills', about: 'A talent, a trade or a field of learning', unnamed: 'A knack' },
  equipment: {
    name: 'Equipment',
    many: 'Equipment',
    about: 'Something owned or at their call',
    unnamed: 'A possession',
  },
  relationship: {
    name: 'Relationship',
    many: 'Relationships',
    about: 'Someone loved, served or hated',
    unnamed: 'A bond',
  },
};

export const TERMS = ['short', 'long', 'permanent'] as const;
export type Term = (typeof TERMS)[number];
export const TERM: Record<Term, { name: string; rate: number; lasts: string; brief: string; unnamed: string }> = {
  short: { name: 'Short', rate: 3, lasts: 'until the episode ends', brief: 'this episode', unnamed: 'A fresh hurt' },
  long: { name: 'Long', rate: 2, lasts: 'until the year ends', brief: 'this year', unnamed: 'A slow wound' },
  permanent: { name: 'Permanent', rate: 1, lasts: 'for good', brief: 'for good', unnamed: 'A scar' },
};

export const DIFFICULTIES = ['routine', 'challenging', 'difficult'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

export const RESULTS = ['A', 'B', 'C', 'D'] as const;
export type Letter = (typeof RESULTS)[number];
export const RESULT: Record<Letter, { name: string; good: boolean; gives: string }> = {
  A: { name: 'Disaster', good: false, gives: 'Lose the wager and gain 3 negative' },
  B: { name: 'Setback', good: false, gives: 'Lose half and gain 1 negative, or gain 3 negative' },
  C: { name: 'Success', good: true, gives: 'Gain 1 positive, or take half the wager' },
  D: { name: 'Triumph', good: true, gives: 'Gain 3 positive, or gain 1 and take the wager' },
};

/** The result of each face, from 1 to 6. */
export const LADDER: Record<Difficulty, readonly Letter[]> = {
  routine: ['A', 'B', 'C', 'C', 'C', 'D'],
  challenging: ['A', 'B', 'B', 'C', 'C', 'D'],
  difficult: ['A', 'B', 'B', 'B', 'C', 'D'],
};

export const OUTCOMES = ['won', 'lost', 'open'] as const;
export type Outcome = (typeof OUTCOMES)[number];
export const OUTCOME_NAMES: Record<Outcome, string> = { won: 'Won', lost: 'Lost', open: 'Left open' };

export const MOST_CHARACTERS = 8;
/** The largest number that can be entered at once. A fact can grow past it. */
export const MOST_POINTS = 9999;

export const MINUTE = 60_000;
export const EPISODE_MINUTES = 60;
export const MOST_MINUTES = 600;
export const WARNING_MINUTES = 10;
