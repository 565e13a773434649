/** One thing that an action did, in a finished sentence. The log, the recap and search are built from these. */
export interface StoryLine {
  /**
   * A lower-case noun or two, shown as a filter in search: "bid", "correction". The recap knows two: a "scene" line
   * that opens no scene says what changed in one, and "epilogue" lines get a paragraph for each player.
   */
  kind: string;
  /** Ids from the game's cast. The first gives the line its colour. */
  people: string[];
  text: string;
  /** Dice and bookkeeping, which the story-only recap leaves out. */
  detail?: boolean;
  /** For the console alone. */
  private?: boolean;
  mark?: Mark;
}

/** What a line means for the shape of the recap. */
export interface Mark {
  /** Opens a run of scenes under this heading, such as an episode. */
  chapter?: string;
  /** Opens a scene under this heading. */
  scene?: string;
  /** Ends a conflict, as the line's first person sees it. */
  result?: 'won' | 'lost';
}

/** Someone in the story, as everybody at the table may know them. */
export interface Character {
  id: string;
  name: string;
  /** Who plays them. A character with a player has a sheet, and a seat that a phone can take. */
  player?: string;
  /** Picks the colour and emblem, from 0 to 7. Null for someone who has neither. */
  colour: number | null;
  /** Sentences that introduce them at the head of a recap. */
  about: string[];
}

/** A part of "where things stand", such as the open goals. */
export interface Standing {
  title: string;
  items: string[];
}

/** Numbers that the recap's picture follows from scene to scene. */
export interface Gauges {
  title: string;
  readings: { id: string; label: string; colour: number; value: number }[];
}
