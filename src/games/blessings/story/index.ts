import type { Character, Gauges, Standing, StoryLine } from '../../../engine/story.ts';
import { passage } from '../../../engine/telling.ts';
import type { Move } from '../actions.ts';
import { challengeName, nameOf } from '../rules/names.ts';
import type { Tale, TaleState } from '../state.ts';
import { spellView } from '../views/spells.ts';
import { challengeTellers } from './challenges.ts';
import { fairyTellers, introduction } from './fairies.ts';
import { rollTellers } from './rolls.ts';
import { sceneTellers } from './scenes.ts';
import { spellTellers } from './spells.ts';

const tellers = { ...fairyTellers, ...sceneTellers, ...challengeTellers, ...rollTellers, ...spellTellers };

export function tell(before: TaleState, move: Move, after: TaleState): StoryLine[] {
  const teller = tellers[move.type] as (move: Move, before: Tale, after: Tale) => StoryLine[];
  return teller(move, before.context, after.context);
}

export function cast({ context }: TaleState): Character[] {
  return context.fairies.map((fairy) => {
    const { id, player, colour } = fairy;
    return { id, name: nameOf(fairy), player, colour, about: introduction(fairy) };
  });
}

export function standing({ context: tale }: TaleState): Standing[] {
  const open = tale.challenges.filter(({ hidden }) => !hidden);
  const spells = tale.spells.map((spell) => spellView(tale, spell));
  return [
    { title: 'The moral', items: tale.moral ? [passage(tale.moral)] : [] },
    {
      title: 'Still in the way',
      items: open.map((each) => passage(`${challengeName(each)}, with ${each.track - each.marked} effect to go`)),
    },
    {
      title: 'Magic at work',
      items: spells.map(({ title, casterName, leaves, facts }) =>
        passage(`${title}, ${casterName}’s ${leaves}: ${facts.join('; ')}`),
      ),
    },
  ].filter(({ items }) => items.length);
}

export function gauges({ context }: TaleState): Gauges {
  return {
    title: 'Fortune',
    readings: context.fairies.map((fairy) => ({
      id: fairy.id,
      label: nameOf(fairy),
      colour: fairy.colour,
      value: fairy.fortune,
    })),
  };
}
