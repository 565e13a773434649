import type { State } from '../../../engine/game.ts';
import type { Character, Gauges, Standing, StoryLine } from '../../../engine/story.ts';
import { sentence } from '../../../engine/words.ts';
import type { GeasaAction } from '../actions.ts';
import { geisSentence } from '../content/geis.ts';
import { faeName, personName } from '../rules/table.ts';
import type { Tale } from '../state.ts';
import { conflict } from './conflict.ts';
import { fae } from './fae.ts';
import { making } from './making.ts';
import { scenes } from './scenes.ts';
import { asTyped, faeId, nppId, within } from './voice.ts';

type Teller = (tale: Tale, action: GeasaAction, before: Tale) => StoryLine | StoryLine[];

const tellers = { ...making, ...scenes, ...conflict, ...fae } as Record<GeasaAction['type'], Teller>;

export function tell(before: State<Tale>, action: GeasaAction, after: State<Tale>): StoryLine[] {
  return [tellers[action.type](after.context, action, before.context)].flat();
}

export function cast({ context: tale }: State<Tale>): Character[] {
  const persons = tale.players.map(({ id, name, colour, person }) => ({
    id,
    name: personName(tale, id),
    player: name,
    colour,
    about: asTyped(person.story),
  }));
  const faes = tale.players.map(({ id, name: player, colour, fae: { name, who, want, weakness } }) => ({
    id: faeId(id),
    name: faeName(tale, id),
    colour,
    about: asTyped(
      name && `${player}’s Fae`,
      who,
      want && `Its want: ${want}`,
      weakness && `Its weakness: ${weakness}`,
    ),
  }));
  const npps = tale.npps.map(({ id, name, about }) => ({ id: nppId(id), name, colour: null, about: asTyped(about) }));
  return [...persons, ...faes, ...npps];
}

export function standing({ context: tale }: State<Tale>): Standing[] {
  const geasa = tale.geasa.map((geis) => {
    const bound = `${personName(tale, geis.person)} ${geis.broken ? 'has broken' : 'is under'} a Geis of ${within(faeName(tale, geis.fae))}`;
    return geis.action ? `${bound}: “${geisSentence(geis)}”` : `${bound}.`;
  });
  const goals = tale.players.flatMap(({ id, goals }) =>
    goals
      .filter(({ fate }) => fate === null || fate === 'open')
      .map(({ text }) => sentence(`${personName(tale, id)}: ${text}`)),
  );
  const deals = tale.deals.map(({ fae, person, power }) =>
    sentence(`${personName(tale, person)} owes ${within(faeName(tale, fae))}${power && ` for a power: ${power}`}`),
  );
  return [
    { title: 'Geasa that bind', items: geasa },
    { title: 'Open Goals', items: goals },
    { title: 'Deals', items: deals },
  ].filter(({ items }) => items.length);
}

export function gauges({ context: tale }: State<Tale>): Gauges {
  return {
    title: 'Each Fae’s Power',
    readings: tale.players.map(({ id, colour, power }) => ({
      id: faeId(id),
      label: faeName(tale, id),
      colour,
      value: power.length,
    })),
  };
}
