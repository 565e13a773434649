import { byId } from '../../../engine/things.ts';
import { counted } from '../../../engine/words.ts';
import { KIND, MOST_CHARACTERS, STAT_POINTS } from '../content/terms.ts';
import type { Character, Context } from '../state.ts';
import { aboutCharacter, characterOf, inConflict, itemTaken, personOf } from './find.ts';
import { taken, unknown, without, type Effects, type Refusals } from './find.ts';

/** Starting points that are not in a fact yet. */
export function unspentOf(city: Context, character: Character): number {
  return Math.max(0, city.houseRules.factPoints - character.spent);
}

export function whyNoSeat(city: Context): string | null {
  return city.characters.length < MOST_CHARACTERS
    ? null
    : `The table seats ${MOST_CHARACTERS} characters. Take one out of the story first.`;
}

export function whyNoFact(city: Context, character: Character, points: number): string | null {
  const left = unspentOf(city, character);
  if (points <= left) return null;
  return left
    ? `${character.name} has only ${counted(left, 'starting point')} left for facts.`
    : `${character.name} has no starting points left. New facts are bought with positive experience.`;
}

export function whyNoSuchGoal(city: Context, action: { character: string; goal: string }): string | null {
  return (
    aboutCharacter(city, action.character, ({ goals }) => !byId(goals, action.goal) && unknown('goal', action.goal)) ||
    null
  );
}

export const characterChecks: Refusals = {
  addCharacter: (city, { character }) => (personOf(city, character) ? taken(character) : whyNoSeat(city)),
  describeCharacter: (city, { character }) => aboutCharacter(city, character),
  removeCharacter: (city, { character }) =>
    aboutCharacter(
      city,
      character,
      ({ name }) => inConflict(city, character) && `${name} is in a conflict. Finish it first.`,
    ),
  setStats: (city, { character, mind, body, spirit }) =>
    aboutCharacter(city, character, () => {
      const total = mind + body + spirit;
      return total !== STAT_POINTS && `Mind, Body and Spirit must add up to ${STAT_POINTS}, and these make ${total}.`;
    }),
  addFact: (city, { character, fact, points }) =>
    aboutCharacter(city, character, (found) => itemTaken(found, fact) || whyNoFact(city, found, points)),
  addGoal: (city, { character, goal }) => aboutCharacter(city, character, (found) => itemTaken(found, goal)),
  dropGoal: whyNoSuchGoal,
};

export const characterChanges: Effects = {
  setHouseRules({ houseRules }, action) {
    houseRules.factPoints = action.factPoints ?? houseRules.factPoints;
    houseRules.gainTaken = action.gainTaken ?? houseRules.gainTaken;
    houseRules.penaltyPerPoint = action.penaltyPerPoint ?? houseRules.penaltyPerPoint;
  },
  addCharacter({ characters }, { character, player, name, description = '' }) {
    let colour = 0;
    while (characters.some((other) => other.colour === colour)) colour++;
    characters.push({
      id: character,
      player,
      name: name || player,
      description,
      colour,
      stats: null,
      facts: [],
      damage: [],
      goals: [],
      spent: 0,
      fresh: true,
      positive: 0,
      negative: 0,
      won: 0,
      lost: 0,
    });
  },
  describeCharacter(city, action) {
    const character = characterOf(city, action.character);
    character.player = action.player ?? character.player;
    character.name = action.name ?? character.name;
    character.description = action.description ?? character.description;
  },
  removeCharacter(city, { character }) {
    city.characters = without(city.characters, character);
  },
  setStats(city, { character, mind, body, spirit }) {
    characterOf(city, character).stats = { mind, body, spirit };
  },
  addFact(city, { character: id, fact, kind, name, points }) {
    const character = characterOf(city, id);
    character.facts.push({ id: fact, kind, name: name || KIND[kind].unnamed, points });
    character.spent += points;
  },
  addGoal(city, { character, goal, text }) {
    characterOf(city, character).goals.push({ id: goal, text, outcome: null });
  },
  dropGoal(city, action) {
    const character = characterOf(city, action.character);
    character.goals = without(character.goals, action.goal);
  },
};
