import { z } from 'zod';
import { face, filled, id, text } from '../../engine/schema.ts';
import { FESTIVALS } from './content/festivals.ts';
import { ARENAS, DIFFICULTIES, KINDS, MOST_MINUTES, MOST_POINTS, OUTCOMES, TERMS } from './content/terms.ts';

function whole(least: number, most = MOST_POINTS): z.ZodInt {
  const range = `must be a whole number from ${least} to ${most}`;
  return z.int(range).min(least, range).max(most, range);
}

function action<const T extends string, S extends z.ZodRawShape>(
  type: T,
  shape: S,
  does: string,
): z.ZodObject<{ type: z.ZodLiteral<T> } & S, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), ...shape }).describe(does);
}

const words = text.optional();
const flag = z.boolean().optional();
const points = whole(1);
const stats = { mind: points, body: points, spirit: points };
const ids = z.array(id).max(500).optional();
const difficulty = z.enum(DIFFICULTIES);
const episode = whole(1, FESTIVALS.length).optional();
const character = id;
const opponent = id;

// prettier-ignore
export const actions = z.discriminatedUnion('type', [
  action('setHouseRules', { factPoints: whole(0).optional(), gainTaken: flag, penaltyPerPoint: flag },
    'Sets the starting points of facts, whether points taken are gained, and whether each held negative point lowers the die.'),
  action('addCharacter', { character, player: filled, name: words, description: words },
    'Seats a player with a new character, at any step. Without a name, the character goes by the player’s.'),
  action('describeCharacter', { character, player: filled.optional(), name: filled.optional(), description: words },
    'Changes a character’s words.'),
  action('removeCharacter', { character }, 'Takes a character out of the story.'),
  action('setStats', { character, ...stats }, 'Splits 10 points between the stats. A second time, it is a correction.'),
  action('addFact', { character, fact: id, kind: z.enum(KINDS), name: words, points },
    'Puts starting points into a new fact.'),
  action('addGoal', { character, goal: id, text: filled }, 'Sets a goal for the year.'),
  action('dropGoal', { character, goal: id }, 'Gives up a goal.'),

  action('prepare', { episode, notes: text }, 'Replaces the private notes of an episode, by default the current one.'),
  action('addOpponent', { opponent, name: words, ...stats, notes: words }, 'Adds a hidden opponent to the roster.'),
  action('improviseOpponent', { opponent, name: words, points },
    'Makes up an opponent with one number for every arena. They leave the roster when the episode ends.'),
  action('keepOpponent', { opponent }, 'Keeps a made-up opponent on the roster.'),
  action('describeOpponent', { opponent, name: filled.optional(), notes: words },
    'Changes an opponent’s name or private notes.'),
  action('setOpponentStats', { opponent, ...stats }, 'Changes an opponent’s stats.'),
  action('addOpponentFact', { opponent, fact: id, name: words, points },
    'Gives an opponent a fact, which is secret until it is called.'),
  action('removeOpponent', { opponent }, 'Takes an opponent off the roster.'),

  action('beginEpisode', { title: words }, 'Opens the next festival and starts the hour’s clock.'),
  action('setClock', { running: flag, minutes: whole(0, MOST_MINUTES).optional() },
    'Stops or starts the clock, or sets the minutes that have been played.'),
  action('startScene', { title: words, setting: words }, 'Moves the episode to a new scene.'),
  action('succeed', { character, text: words }, 'Records an action that nobody contests.'),
  action('endEpisode', { summary: words }, 'Ends the episode, and the damage that ends with it.'),
  action('markGoal', { character, goal: id, outcome: z.enum(OUTCOMES) }, 'Judges a goal after the tenth episode.'),
  action('beginYear', { leaving: ids }, 'Starts a new year with every character who is not `leaving`.'),

  action('openConflict', { character, against: id, stakes: words },
    'Starts a conflict against an opponent or another character.'),
  action('offerStakes', { stakes: filled }, 'The moderator puts other stakes in place of the player’s.'),
  action('chooseArena', { arena: z.enum(ARENAS) }, 'Agrees the stakes and settles the arena.'),
  action('callFacts', { facts: ids, theirFacts: ids },
    'Names each side’s facts and damage that apply, which sets points and difficulty.'),
  action('overrule', { character: character.optional(), difficulty },
    'Overrules a difficulty, by default that of whoever’s turn it is. At the reserves, it is for that roll.'),
  action('wager', { points }, 'Wagers points on this turn.'),
  action('roll', { die: face }, 'Enters the die as it fell. Held negative experience is taken off for you.'),
  action('choose', { option: z.literal([1, 2], 'must be 1 or 2') },
    'Takes a result’s first or second option, in the order of rule E9.'),
  action('callReserves', { die: face }, 'Makes the all-or-nothing roll of a player at zero.'),
  action('concede', { character: character.optional() }, 'Gives up the conflict, by default for whoever’s turn it is.'),
  action('callOff', {}, 'Ends a conflict with no winner. Experience already earned is kept.'),
  action('closeConflict', { text: words }, 'Says what came of the conflict and goes on, holding any experience.'),

  action('spendExperience', { character, fact: id, points, kind: z.enum(KINDS).optional(), name: words },
    'Turns positive experience into points of a fact. A new fact needs `kind`.'),
  action('takeDamage', { character, damage: id, term: z.enum(TERMS), points, name: words },
    'Buys off `points` of negative experience with damage.'),

  action('reword', { owner: id, item: id, text: filled }, 'Changes the words of a fact, of damage or of a goal.'),
  action('retell', { episode, title: words, scene: words, setting: words, stakes: words },
    'Changes an episode’s title, the scene’s title or setting, or the stakes.'),
  action('correctFact', { owner: id, fact: id, points: whole(0) },
    'Corrects the size of a fact or of damage, given without its sign. 0 removes it.'),
  action('correctExperience', { character, positive: whole(0).optional(), negative: whole(0).optional() },
    'Corrects the experience that a character holds.'),
  action('correctPoints', { side: id, points }, 'Corrects a side’s conflict points between turns.'),
  action('correctWager', { points }, 'Corrects the wager before the roll.'),
  action('correctRoll', { die: face }, 'Corrects the die before the choice.'),
]);

export type EsdemereAction = z.infer<typeof actions>;
export type ActionType = EsdemereAction['type'];
export type ActionOf<T extends ActionType> = Extract<EsdemereAction, { type: T }>;
