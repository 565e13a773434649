import { byId } from '../../../engine/things.ts';
import { KIND, TERM } from '../content/terms.ts';
import type { Character } from '../state.ts';
import { aboutCharacter, characterOf, itemTaken, type Effects, type Refusals } from './find.ts';

export function whyNotAfford(character: Character, sort: 'positive' | 'negative', points: number): string | null {
  const held = character[sort];
  return points <= held ? null : `${character.name} holds ${held ? `only ${held}` : 'no'} ${sort} experience.`;
}

export const experienceChecks: Refusals = {
  spendExperience: (city, { character, fact, kind, points }) =>
    aboutCharacter(city, character, (found) => {
      const whyNotNew =
        itemTaken(found, fact) || (!kind && 'A new fact needs a kind: skill, equipment or relationship.');
      return whyNotAfford(found, 'positive', points) || (!byId(found.facts, fact) && whyNotNew);
    }),
  takeDamage: (city, { character, damage, points }) =>
    aboutCharacter(city, character, (found) => whyNotAfford(found, 'negative', points) || itemTaken(found, damage)),
};

export const experienceChanges: Effects = {
  spendExperience(city, { character: id, fact, kind, name, points }) {
    const character = characterOf(city, id);
    const known = byId(character.facts, fact);
    character.positive -= points;
    if (known) known.points += points;
    else character.facts.push({ id: fact, kind: kind!, name: name || KIND[kind!].unnamed, points });
  },
  takeDamage(city, { character: id, damage, term, name, points }) {
    const character = characterOf(city, id);
    character.negative -= points;
    character.damage.push({ id: damage, term, name: name || TERM[term].unnamed, points: -points * TERM[term].rate });
  },
};
