import { z } from 'zod';
import { action, face, filled, id, text, whole } from '../../engine/schema.ts';
import { FESTIVALS } from './content/festivals.ts';
import { ARENAS, DIFFICULTIES, KINDS, MOST_MINUTES, MOST_POINTS, OUTCOMES, TERMS } from './content/terms.ts';

const words = text.optional();
const flag = z.boolean().optional();
const points = whole(1, MOST_POINTS);
const stats = { mind: points, body: points, spirit: points };
const ids = z.array(id).max(500).optional();
const difficulty = z.enum(DIFFICULTIES);
const episode = whole(1, FESTIVALS.length).optional();
const character = id;
const opponent = id;

// prettier-ignore
export const actions = z.discriminatedUnion('type', [
  action('setHouseRules', 'Sets the starting points of facts, whether points taken are gained, and whether each held negative point lowers the die.', { factPoints: whole(0, MOST_POINTS).optional(), gainTaken: flag, penaltyPerPoint: flag }),
  action('addCharacter', 'Seats a player with a new character, at any step. Without a name, the character goes by the player’s.', { character, player: filled, name: words, description: words }),
  action('describeCharacter', 'Changes a character’s words.', { character, player: filled.optional(), name: filled.optional(), description: words }),
  action('removeCharacter', 'Takes a character out of the story.', { character }),
  action('setStats', 'Splits 10 points between the stats. A second time, it is a correction.', { character, ...stats }),
  action('addFact', 'Puts starting points into a new fact.', { character, fact: id, kind: z.enum(KINDS), name: words, points }),
  action('addGoal', 'Sets a goal for the year.', { character, goal: id, text: filled }),
  action('dropGoal', 'Gives up a goal.', { character, goal: id }),

  action('prepare', 'Replaces the private notes of an episode, by default the current one.', { episode, notes: text }),
  action('addOpponent', 'Adds a hidden opponent to the roster.', { opponent, name: words, ...stats, notes: words }),
  action('improviseOpponent', 'Makes up an opponent with one number for every arena. They leave the roster when the episode ends.', { opponent, name: words, points }),
  action('keepOpponent', 'Keeps a made-up opponent on the roster.', { opponent }),
  action('describeOpponent', 'Changes an opponent’s name or private notes.', { opponent, name: filled.optional(), notes: words }),
  action('setOpponentStats', 'Changes an opponent’s stats.', { opponent, ...stats }),
  action('addOpponentFact', 'Gives an opponent a fact, which is secret until it is called.', { opponent, fact: id, name: words, points }),
  action('removeOpponent', 'Takes an opponent off the roster.', { opponent }),

  action('beginEpisode', 'Opens the next festival and starts the hour’s clock.', { title: words }),
  action('setClock', 'Stops or starts the clock, or sets the minutes that have been played.', { running: flag, minutes: whole(0, MOST_MINUTES).optional() }),
  action('startScene', 'Moves the episode to a new scene.', { title: words, setting: words }),
  action('succeed', 'Records an action that nobody contests.', { character, text: words }),
  action('endEpisode', 'Ends the episode, and the damage that ends with it.', { summary: words }),
  action('markGoal', 'Judges a goal after the tenth episode.', { character, goal: id, outcome: z.enum(OUTCOMES) }),
  action('beginYear', 'Starts a new year with every character who is not `leaving`.', { leaving: ids }),

  action('openConflict', 'Starts a conflict against an opponent or another character.', { character, against: id, stakes: words }),
  action('offerStakes', 'The moderator puts other stakes in place of the player’s.', { stakes: filled }),
  action('chooseArena', 'Agrees the stakes and settles the arena.', { arena: z.enum(ARENAS) }),
  action('callFacts', 'Names each side’s facts and damage that apply, which sets points and difficulty.', { facts: ids, theirFacts: ids }),
  action('overrule', 'Overrules a difficulty, by default that of whoever’s turn it is. At the reserves, it is for that roll.', { character: character.optional(), difficulty }),
  action('wager', 'Wagers points on this turn.', { points }),
  action('roll', 'Enters the die as it fell. Held negative experience is taken off for you.', { die: face }),
  action('choose', 'Takes a result’s first or second option, in the order of rule E9.', { option: z.literal([1, 2], 'must be 1 or 2') }),
  action('callReserves', 'Makes the all-or-nothing roll of a player at zero.', { die: face }),
  action('concede', 'Gives up the conflict, by default for whoever’s turn it is.', { character: character.optional() }),
  action('callOff', 'Ends a conflict with no winner. Experience already earned is kept.', {}),
  action('closeConflict', 'Says what came of the conflict and goes on, holding any experience.', { text: words }),

  action('spendExperience', 'Turns positive experience into points of a fact. A new fact needs `kind`.', { character, fact: id, points, kind: z.enum(KINDS).optional(), name: words }),
  action('takeDamage', 'Buys off `points` of negative experience with damage.', { character, damage: id, term: z.enum(TERMS), points, name: words }),

  action('reword', 'Changes the words of a fact, of damage or of a goal.', { owner: id, item: id, text: filled }),
  action('retell', 'Changes an episode’s title, the scene’s title or setting, or the stakes.', { episode, title: words, scene: words, setting: words, stakes: words }),
  action('correctFact', 'Corrects the size of a fact or of damage, given without its sign. 0 removes it.', { owner: id, fact: id, points: whole(0, MOST_POINTS) }),
  action('correctExperience', 'Corrects the experience that a character holds.', { character, positive: whole(0, MOST_POINTS).optional(), negative: whole(0, MOST_POINTS).optional() }),
  action('correctPoints', 'Corrects a side’s conflict points between turns.', { side: id, points }),
  action('correctWager', 'Corrects the wager before the roll.', { points }),
  action('correctRoll', 'Corrects the die before the choice.', { die: face }),
]);

export type EsdemereAction = z.infer<typeof actions>;
export type ActionType = EsdemereAction['type'];
export type ActionOf<T extends ActionType> = Extract<EsdemereAction, { type: T }>;
