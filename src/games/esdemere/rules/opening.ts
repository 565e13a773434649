import { byId } from '../../../engine/things.ts';
import type { ActionOf } from '../actions.ts';
import { ARENA } from '../content/terms.ts';
import type { Character, Context, Side } from '../state.ts';
import { difficultyOf, pointsFrom } from './die.ts';
import { aboutCharacter, factsOf, isCharacter, personOf, unknown, type Effects, type Refusals } from './find.ts';

export function whyNotReady(character: Character): string | null {
  return character.stats
    ? null
    : `${character.name} has no stats yet. Split the points between Mind, Body and Spirit first.`;
}

function newSide(id: string): Side {
  return { id, stat: 0, called: [], start: 0, points: 0, difficulty: null, positive: 0, negative: 0 };
}

/** Both sides as they start with these facts. The preview and the move itself both come from here. */
export function sidesWith(city: Context, call: Omit<ActionOf<'callFacts'>, 'type'>): [Side, Side] {
  const { sides, arena } = city.conflict!;
  const [mine, theirs] = [call.facts, call.theirFacts].map((ids = [], index) => {
    const person = personOf(city, sides[index]!.id)!;
    const stat = person.stats![ARENA[arena!].stat];
    const called = factsOf(person)
      .filter(({ id }) => ids.includes(id))
      .map(({ id, name, points }) => ({ id, name, points }));
    const start = pointsFrom(stat, called);
    return { ...newSide(person.id), stat, called, start, points: start };
  }) as [Side, Side];
  mine.difficulty = difficultyOf(mine.start, theirs.start);
  if (byId(city.characters, theirs.id)) theirs.difficulty = difficultyOf(theirs.start, mine.start);
  return [mine, theirs];
}

export const openingChecks: Refusals = {
  openConflict(city, { character, against }) {
    const other = personOf(city, against);
    return (
      aboutCharacter(city, character, whyNotReady) ||
      (!other && unknown('opponent or character', against)) ||
      (character === against && 'A conflict needs two sides. Choose somebody else to be against.') ||
      (other && isCharacter(other) && whyNotReady(other))
    );
  },
  callFacts: (city, { facts = [], theirFacts = [] }) =>
    [facts, theirFacts]
      .flatMap((ids, index) => {
        const own = factsOf(personOf(city, city.conflict!.sides[index]!.id)!);
        return ids.filter((id) => !byId(own, id));
      })
      .map((id) => unknown('fact on that side', id))[0],
};

export const openingChanges: Effects = {
  openConflict(city, { character, against, stakes = '' }) {
    const opponent = byId(city.opponents, against);
    if (opponent) opponent.met = true;
    city.conflict = {
      stakes,
      arena: null,
      sides: [newSide(character), newSide(against)],
      turn: 0,
      turns: 0,
      wager: null,
      roll: null,
      overruled: null,
      ending: null,
    };
  },
  offerStakes({ conflict }, { stakes }) {
    conflict!.stakes = stakes;
  },
  chooseArena(city, { arena }) {
    city.conflict!.arena = arena;
    city.conflict!.sides = sidesWith(city, {});
  },
  callFacts(city, action) {
    city.conflict!.sides = sidesWith(city, action);
  },
};
