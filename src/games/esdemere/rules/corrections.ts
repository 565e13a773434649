import { byId } from '../../../engine/things.ts';
import { whyNoFact } from './characters.ts';
import { aboutCharacter, characterOf, factsOf, inConflict, isCharacter, personOf } from './find.ts';
import { itemTaken, unknown, without, type Effects, type Refusals } from './find.ts';

export const correctionChecks: Refusals = {
  reword(city, { owner, item }) {
    const person = personOf(city, owner);
    if (!person) return unknown('character or opponent', owner);
    return !itemTaken(person, item) && unknown('fact, damage or goal', item);
  },
  retell: (city, { scene, setting, stakes }) =>
    (stakes !== undefined && !city.conflict && 'There is no conflict, so there are no stakes to change.') ||
    ((scene ?? setting) !== undefined && !city.scene && 'There is no scene to change. Start one first.'),
  correctFact(city, { owner, fact, points }) {
    const person = personOf(city, owner);
    if (!person) return unknown('character or opponent', owner);
    const found = byId(factsOf(person), fact);
    if (!found) return unknown('fact or damage', fact);
    return isCharacter(person) && person.fresh && found.points > 0 && whyNoFact(city, person, points - found.points);
  },
  correctExperience: (city, { character }) => aboutCharacter(city, character),
  correctPoints: (city, { side }) => !inConflict(city, side) && unknown('side in this conflict', side),
};

export const correctionChanges: Effects = {
  reword(city, { owner, item, text }) {
    const person = personOf(city, owner)!;
    const goal = isCharacter(person) && byId(person.goals, item);
    if (goal) goal.text = text;
    const called = byId(city.conflict?.sides ?? [], owner)?.called ?? [];
    for (const fact of [...factsOf(person), ...called]) if (fact.id === item) fact.name = text;
  },
  retell(city, { episode = city.episode, title, scene, setting, stakes }) {
    if (title !== undefined) city.episodes[episode - 1]!.title = title;
    if (scene !== undefined) city.scene!.title = scene;
    if (setting !== undefined) city.scene!.setting = setting;
    if (stakes !== undefined) city.conflict!.stakes = stakes;
  },
  correctFact(city, { owner, fact: id, points }) {
    const person = personOf(city, owner)!;
    const fact = byId(factsOf(person), id)!;
    if (isCharacter(person) && person.fresh && fact.points > 0) {
      person.spent = Math.max(0, person.spent + points - fact.points);
    }
    fact.points = Math.sign(fact.points) * points;
    if (points) return;
    person.facts = without(person.facts, id);
    if (isCharacter(person)) person.damage = without(person.damage, id);
  },
  correctExperience(city, action) {
    const character = characterOf(city, action.character);
    character.positive = action.positive ?? character.positive;
    character.negative = action.negative ?? character.negative;
  },
  correctPoints({ conflict }, { side, points }) {
    byId(conflict!.sides, side)!.points = points;
    conflict!.overruled = null;
  },
};
