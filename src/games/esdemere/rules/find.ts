import { leafOf, type Changes, type Checks } from '../../../engine/chart.ts';
import { byId } from '../../../engine/things.ts';
import { shortened } from '../../../engine/words.ts';
import type { EsdemereAction } from '../actions.ts';
import type { Character, City, Context, Fact, Opponent, Step } from '../state.ts';

export type Refusals = Checks<Context, EsdemereAction>;
export type Effects = Changes<Context, EsdemereAction>;
type Reason = string | null | undefined | false;

export function stepOf(state: City): Step {
  return leafOf(state.value) as Step;
}

export function without<T extends { id: string }>(items: readonly T[], id: string): T[] {
  return items.filter((item) => item.id !== id);
}

// These three are for ids that a check has already let through.

export function characterOf(city: Context, id: string): Character {
  return byId(city.characters, id)!;
}

export function opponentOf(city: Context, id: string): Opponent {
  return byId(city.opponents, id)!;
}

export function nameOf(city: Context, id: string): string {
  return personOf(city, id)!.name;
}

export function personOf(city: Context, id: string): Character | Opponent | undefined {
  return byId(city.characters, id) ?? byId(city.opponents, id);
}

export function isCharacter(person: Character | Opponent): person is Character {
  return 'player' in person;
}

/** Everything that can be called into a conflict, damage included. */
export function factsOf(person: Character | Opponent): Fact[] {
  return isCharacter(person) ? [...person.facts, ...person.damage] : person.facts;
}

export function inConflict(city: Context, id: string): boolean {
  return city.conflict?.sides.some((side) => side.id === id) ?? false;
}

export function unknown(what: string, id: string): string {
  return `There is no ${what} with the id “${shortened(id, 40)}”.`;
}

export function taken(id: string): string {
  return `The id “${shortened(id, 40)}” is in use: choose another.`;
}

/** Refuses an id that is nobody's, or else asks `check` about the character. */
export function aboutCharacter(city: Context, id: string, check?: (character: Character) => Reason): Reason {
  const character = byId(city.characters, id);
  return character ? check?.(character) : unknown('character', id);
}

/** Facts, damage and goals share their owner's ids, so that one id is enough to reword any of them. */
export function itemTaken(person: Character | Opponent, id: string): Reason {
  return (byId(factsOf(person), id) || (isCharacter(person) && byId(person.goals, id))) && taken(id);
}
