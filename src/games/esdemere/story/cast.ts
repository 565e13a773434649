import { sum } from '../../../engine/dice.ts';
import type { Character, Gauges, Standing } from '../../../engine/story.ts';
import { capitalised, clause, listed, sentence } from '../../../engine/words.ts';
import { OUTCOME_NAMES, TERM } from '../content/terms.ts';
import { factsOf } from '../rules/find.ts';
import type { City } from '../state.ts';
import { rated, statsIn } from './line.ts';

export function cast({ context }: City): Character[] {
  const players = context.characters.map(({ id, name, player, colour, description, stats, facts }) => {
    const about = [
      sentence(capitalised(description)),
      stats ? `${statsIn(stats)}.` : '',
      facts.length ? `Facts: ${listed(facts.map(rated))}.` : '',
    ];
    return { id, name, player, colour, about: about.filter(Boolean) };
  });
  const met = context.opponents.filter((opponent) => opponent.met);
  return [...players, ...met.map(({ id, name }) => ({ id, name, colour: null, about: [] }))];
}

export function standing({ context: { characters } }: City): Standing[] {
  const goals = characters.flatMap(({ name, goals }) =>
    goals.map(
      ({ text, outcome }) => `${name}: ${clause(text)}${outcome ? ` (${OUTCOME_NAMES[outcome].toLowerCase()})` : ''}`,
    ),
  );
  const damage = characters.flatMap(({ name, damage }) =>
    damage.map((hurt) => `${name}: ${rated(hurt)}, ${TERM[hurt.term].lasts}`),
  );
  const held = characters
    .filter(({ positive, negative }) => positive || negative)
    .map(({ name, positive, negative }) => `${name}: ${positive} positive, ${negative} negative`);
  return [
    { title: 'Goals for the year', items: goals },
    { title: 'Damage', items: damage },
    { title: 'Experience held', items: held },
  ].filter(({ items }) => items.length);
}

export function gauges({ context }: City): Gauges {
  return {
    title: 'Points of facts, less damage',
    readings: context.characters.map((character) => ({
      id: character.id,
      label: character.name,
      colour: character.colour,
      value: Math.max(0, sum(factsOf(character).map(({ points }) => points))),
    })),
  };
}
