import { z } from 'zod';
import { hoursIn } from '../../engine/clock.ts';
import { faces, filled, id, text } from '../../engine/schema.ts';
import { LONGEST_TRACK, MOST_COUNT, MOST_DIFFICULTY } from './content/blessings.ts';
import { blessings, kind, level, magic, rating, ratings, world } from './state.ts';

function within(least: number, most: number): z.ZodInt {
  const message = `must be a whole number from ${least} to ${most}`;
  return z.int(message).min(least, message).max(most, message);
}

// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the schema is the type
function action<const T extends string, S extends z.ZodRawShape>(type: T, shape: S, does: string) {
  return z.strictObject({ type: z.literal(type), ...shape }).describe(does);
}

const words = text.optional();
const flag = z.boolean().optional();
const count = within(0, MOST_COUNT).optional();
const difficulty = within(1, MOST_DIFFICULTY).optional();
const track = within(1, LONGEST_TRACK);
const MOST_HOURS = hoursIn(100_000, 'year');

const pool = { fairy: id, blessings: blessings.optional(), fortune: count, item: id.optional() };
const challenge = { challenge: id, name: words, track, notes: words, hidden: flag };

export const actions = z.discriminatedUnion('type', [
  action('addFairy', { fairy: id, player: filled }, 'Seats a player, with a fairy that has no blessings yet.'),
  action(
    'setBlessings',
    { fairy: id, blessings, rolled: flag },
    'Gives a fairy all of their blessings. Doing so again is a correction.',
  ),
  action(
    'describeFairy',
    { fairy: id, player: filled.optional(), name: words, guise: words, curse: words, about: words },
    'Writes or fixes a fairy’s words. The guise is who they are among mortals.',
  ),
  action('removeFairy', { fairy: id }, 'Takes a fairy out of the tale, with their spells and any charm on them.'),
  action('setMoral', { moral: text }, 'Writes or fixes the moral of the tale.'),

  action('startScene', { world, setting: words }, 'Opens a scene in one of the two worlds.'),
  action('describeScene', { setting: text }, 'Fixes the words of the scene’s setting.'),
  action('endScene', { summary: words }, 'Closes the scene. Forms with no scene left to run fall away.'),
  action('passTime', { hours: within(1, MOST_HOURS) }, 'Moves the story’s clock on, and ends what has run out.'),
  action('followMoral', { fairy: id, text: words }, 'A fairy follows the moral at a cost, for 1 Fortune.'),
  action('giveIn', { fairy: id, text: words }, 'A fairy gives in to their curse, and sheds 1 Misfortune.'),
  action('endTale', { text: words }, 'Closes the tale on its moral. A new scene opens it again.'),

  action('addOpponent', { ...challenge, ratings }, 'Adds an opponent. Notes, and a hidden one, are for the GM alone.'),
  action('addTask', { ...challenge, difficulty }, 'Adds a task, which takes `track` effect to finish.'),
  action('reveal', { challenge: id }, 'Brings a hidden opponent or task into the story.'),
  action(
    'describeChallenge',
    { challenge: id, name: words, notes: words },
    'Fixes the name of an opponent or task, or the GM’s notes on it.',
  ),
  action('removeChallenge', { challenge: id }, 'Takes an unfinished opponent or task off the table.'),

  action(
    'roll',
    { ...pool, against: id.optional(), rating: kind.optional(), resist: flag, difficulty, text: words, dice: faces },
    'Rolls a pool, `against` a task, an illusion, or an opponent’s `rating`. `difficulty` overrides the usual one, and `resist` leaves the track alone. `text` completes “tried to…”.',
  ),
  action(
    'cast',
    {
      ...pool,
      magic,
      target: id.optional(),
      stranger: z.strictObject({ name: words, rating }).optional(),
      difficulty,
      dice: faces,
    },
    'Rolls for a spell, whose own blessing is counted for you. Glamer and Enchant aim at a `target` (an opponent or a fairy), or at a `stranger` who is not on the table.',
  ),
  action('keep', { dice: faces.optional() }, 'Keeps these dice as effort or, without any, the proposed ones.'),
  action(
    'shape',
    { spell: id, level, name: words, blessings: blessings.optional(), curse: words },
    'Spends `level` effect on the spell just cast. A form or a being takes that many blessings.',
  ),
  action('release', {}, 'Lets the spell just cast go, without making anything.'),

  action('indulge', { spell: id, text: words }, 'Indulges a being’s curse, and its summoner sheds 1 Misfortune.'),
  action('order', { spell: id, objectionable: flag, text: words }, 'Gives an order to someone under a charm.'),
  action('dismiss', { spell: id }, 'Ends an item, illusion, form, being or charm.'),
  action('describeSpell', { spell: id, name: words, curse: words }, 'Fixes a spell’s name, or a being’s curse.'),

  action('correctDice', { dice: faces }, 'Corrects the faces of a roll, before the keep.'),
  action('correctLuck', { fairy: id, fortune: count, misfortune: count }, 'Corrects Fortune and Misfortune.'),
  action(
    'correctChallenge',
    { challenge: id, marked: count, track: track.optional(), ratings: ratings.optional(), difficulty },
    'Corrects a track, an opponent’s Ratings or a task’s difficulty.',
  ),
  action(
    'correctSpell',
    { spell: id, banked: count, scenes: count, hours: within(1, MOST_HOURS).optional() },
    'Corrects a charm’s bank, the scenes left to a form, or the hours left to a being or charm.',
  ),
  action('correctWorld', { world }, 'Corrects which world the scene is in.'),
]);

export type Move = z.infer<typeof actions>;
export type MoveOf<T extends Move['type']> = Extract<Move, { type: T }>;
/** An action that throws a pool of dice. */
export type Attempt = MoveOf<'roll' | 'cast'>;

export const EDITS = ['describeFairy', 'setMoral', 'describeScene', 'describeChallenge', 'describeSpell'] as const;
