import { z } from 'zod';
import { hoursIn } from '../../engine/clock.ts';
import { action, faces, filled, id, text, whole } from '../../engine/schema.ts';
import { LONGEST_TRACK, MOST_COUNT, MOST_DIFFICULTY } from './content/blessings.ts';
import { blessings, kind, level, magic, rating, ratings, world } from './state.ts';

const words = text.optional();
const flag = z.boolean().optional();
const count = whole(0, MOST_COUNT).optional();
const difficulty = whole(1, MOST_DIFFICULTY).optional();
const track = whole(1, LONGEST_TRACK);
const MOST_HOURS = hoursIn(100_000, 'year');

const pool = { fairy: id, blessings: blessings.optional(), fortune: count, item: id.optional() };
const challenge = { challenge: id, name: words, track, notes: words, hidden: flag };

export const actions = z.discriminatedUnion('type', [
  action('addFairy', 'Seats a player, with a fairy that has no blessings yet.', { fairy: id, player: filled }),
  action('setBlessings', 'Gives a fairy all of their blessings. Doing so again is a correction.', {
    fairy: id,
    blessings,
    rolled: flag,
  }),
  action('describeFairy', 'Writes or fixes a fairy’s words. The guise is who they are among mortals.', {
    fairy: id,
    player: filled.optional(),
    name: words,
    guise: words,
    curse: words,
    about: words,
  }),
  action('removeFairy', 'Takes a fairy out of the tale, with their spells and any charm on them.', { fairy: id }),
  action('setMoral', 'Writes or fixes the moral of the tale.', { moral: text }),

  action('startScene', 'Opens a scene in one of the two worlds.', { world, setting: words }),
  action('describeScene', 'Fixes the words of the scene’s setting.', { setting: text }),
  action('endScene', 'Closes the scene. Forms with no scene left to run fall away.', { summary: words }),
  action('passTime', 'Moves the story’s clock on, and ends what has run out.', { hours: whole(1, MOST_HOURS) }),
  action('followMoral', 'A fairy follows the moral at a cost, for 1 Fortune.', { fairy: id, text: words }),
  action('giveIn', 'A fairy gives in to their curse, and sheds 1 Misfortune.', { fairy: id, text: words }),
  action('endTale', 'Closes the tale on its moral. A new scene opens it again.', { text: words }),

  action('addOpponent', 'Adds an opponent. Notes, and a hidden one, are for the GM alone.', { ...challenge, ratings }),
  action('addTask', 'Adds a task, which takes `track` effect to finish.', { ...challenge, difficulty }),
  action('reveal', 'Brings a hidden opponent or task into the story.', { challenge: id }),
  action('describeChallenge', 'Fixes the name of an opponent or task, or the GM’s notes on it.', {
    challenge: id,
    name: words,
    notes: words,
  }),
  action('removeChallenge', 'Takes an unfinished opponent or task off the table.', { challenge: id }),

  action(
    'roll',
    'Rolls a pool, `against` a task, an illusion, or an opponent’s `rating`. `difficulty` overrides the usual one, and `resist` leaves the track alone. `text` completes “tried to…”.',
    { ...pool, against: id.optional(), rating: kind.optional(), resist: flag, difficulty, text: words, dice: faces },
  ),
  action(
    'cast',
    'Rolls for a spell, whose own blessing is counted for you. Glamer and Enchant aim at a `target` (an opponent or a fairy), or at a `stranger` who is not on the table.',
    {
      ...pool,
      magic,
      target: id.optional(),
      stranger: z.strictObject({ name: words, rating }).optional(),
      difficulty,
      dice: faces,
    },
  ),
  action('keep', 'Keeps these dice as effort or, without any, the proposed ones.', { dice: faces.optional() }),
  action('shape', 'Spends `level` effect on the spell just cast. A form or a being takes that many blessings.', {
    spell: id,
    level,
    name: words,
    blessings: blessings.optional(),
    curse: words,
  }),
  action('release', 'Lets the spell just cast go, without making anything.', {}),

  action('indulge', 'Indulges a being’s curse, and its summoner sheds 1 Misfortune.', { spell: id, text: words }),
  action('order', 'Gives an order to someone under a charm.', { spell: id, objectionable: flag, text: words }),
  action('dismiss', 'Ends an item, illusion, form, being or charm.', { spell: id }),
  action('describeSpell', 'Fixes a spell’s name, or a being’s curse.', { spell: id, name: words, curse: words }),

  action('correctDice', 'Corrects the faces of a roll, before the keep.', { dice: faces }),
  action('correctLuck', 'Corrects Fortune and Misfortune.', { fairy: id, fortune: count, misfortune: count }),
  action('correctChallenge', 'Corrects a track, an opponent’s Ratings or a task’s difficulty.', {
    challenge: id,
    marked: count,
    track: track.optional(),
    ratings: ratings.optional(),
    difficulty,
  }),
  action('correctSpell', 'Corrects a charm’s bank, the scenes left to a form, or the hours left to a being or charm.', {
    spell: id,
    banked: count,
    scenes: count,
    hours: whole(1, MOST_HOURS).optional(),
  }),
  action('correctWorld', 'Corrects which world the scene is in.', { world }),
]);

export type Move = z.infer<typeof actions>;
export type MoveOf<T extends Move['type']> = Extract<Move, { type: T }>;
/** An action that throws a pool of dice. */
export type Attempt = MoveOf<'roll' | 'cast'>;

export const EDITS = ['describeFairy', 'setMoral', 'describeScene', 'describeChallenge', 'describeSpell'] as const;
