import type { StoryLine } from '../../../engine/story.ts';
import { byId } from '../../../engine/things.ts';
import { countedDice, listed } from '../../../engine/words.ts';
import { ELEMENT_WORDS, ELEMENTS, PHASE_WORDS } from '../content/terms.ts';
import { faeName, nameOf, personName, playerOf } from '../rules/table.ts';
import type { Elements, Player, Tale } from '../state.ts';
import { endName, faeId, noted, quoted, supportName, told, within, type Tellers } from './voice.ts';

function spread(elements: Elements): string {
  return listed(ELEMENTS.map((element) => `${ELEMENT_WORDS[element].name} ${elements[element]}`));
}

function attendance(tale: Tale, { id, name, away, standIn }: Player, before: Tale): StoryLine[] {
  const was = playerOf(before, id);
  const returned = away && !standIn ? was.power.length : 0;
  if (was.away === away && was.standIn === standIn && !returned) return [];
  return [
    noted(
      'table',
      [id],
      away ? `${name} was away` : `${name} came to the table`,
      standIn && `${nameOf(tale, standIn)} stood in for their Fae and NPPs`,
      returned > 0 && `${faeName(tale, id)} gave back ${countedDice(returned)}`,
    ),
  ];
}

export const making: Tellers = {
  addPlayer: (_, { player, name }) => noted('table', [player], `${name} took a seat`),
  renamePlayer: (_, { player, name }, before) =>
    noted('edit', [player], `${nameOf(before, player)} now went by ${name}`),
  removePlayer: (_, { player }, before) => noted('table', [], `${nameOf(before, player)} gave up their seat`),
  chooseFirst: (tale) => noted('table', [tale.first!], `${nameOf(tale, tale.first!)} became The First`),
  reorderSeats: ({ players }) =>
    noted('table', [], `The seats were changed to ${listed(players.map(({ name }) => name)) || 'none'}`),
  setAttendance(tale, _, before) {
    const lines = tale.players.flatMap((player) => attendance(tale, player, before));
    return lines.length ? lines : noted('table', [], 'Nobody came or went');
  },
  setHouseRules: ({ houseRules: { plainOnes, oneSupport } }) =>
    noted(
      'table',
      [],
      `The table agreed that the spotlight’s 1 ${plainOnes ? 'may be an ordinary die' : 'is always magic'}, and that each ${oneSupport ? 'conflict' : 'Person'} has one Support${oneSupport ? '' : ' in a conflict'}`,
    ),
  goToPhase: (_, { phase }) => noted('set-up', [], `The table turned to ${PHASE_WORDS[phase].name}`),
  skipAnswer: (tale, { player }) => noted('set-up', [player], `${nameOf(tale, player)} left that for later`),

  describePerson: (tale, { player, story }) =>
    noted(
      'character',
      [player],
      `${nameOf(tale, player)} told of ${playerOf(tale, player).person.name || 'their Person'}`,
      story,
    ),
  describeFae: (tale, { player, who, want, weakness }) =>
    noted(
      'character',
      [faeId(player)],
      `${nameOf(tale, player)} told of ${within(playerOf(tale, player).fae.name) || 'their Fae'}`,
      who,
      want && `Its want: ${want}`,
      weakness && `Its weakness: ${weakness}`,
    ),
  setElements(tale, { player, ...elements }) {
    const line = noted('character', [player], `${personName(tale, player)} was given ${spread(elements)}`);
    return tale.begun ? [line, told('character', [player], `${personName(tale, player)} came into the tale`)] : line;
  },
  correctElements: (tale, { player, ...elements }) =>
    noted('correction', [player], `Correction: ${personName(tale, player)} had ${spread(elements)}`),
  addGoal: (tale, { player, text }) => noted('goal', [player], `${personName(tale, player)} took a Goal: ${text}`),
  rewordGoal: (tale, { player, text }) => noted('edit', [player], `${personName(tale, player)}’s Goal became: ${text}`),
  removeGoal: (tale, { player, goal }, before) =>
    noted(
      'goal',
      [player],
      `${personName(tale, player)} let go of a Goal: ${byId(playerOf(before, player).goals, goal)!.text}`,
    ),
  addSupport: (tale, { player, support, value }) =>
    noted(
      'support',
      [player],
      `${personName(tale, player)} gained a Support at ${value}: ${supportName(tale, player, support)}`,
    ),
  rewordSupport: (tale, { player, support }) =>
    noted('edit', [player], `${personName(tale, player)}’s Support became: ${supportName(tale, player, support)}`),
  removeSupport: (tale, { player, support }, before) =>
    noted(
      'support',
      [player],
      `${personName(tale, player)} gave up a Support: ${supportName(before, player, support)}`,
    ),
  correctSupport: (tale, { player, support, value }) =>
    noted(
      'correction',
      [player],
      `Correction: ${endName(tale, { kind: 'support', player, id: support })} stood at ${value}`,
    ),
  addLink: (tale, { from, to, as }) =>
    noted(
      'link',
      [...new Set([from.player, to.player])],
      `${endName(tale, from)} found an ${as} in ${within(endName(tale, to))}`,
    ),
  removeLink: (tale, { from, to }) =>
    noted('link', [from.player], `${endName(tale, from)} was untied from ${within(endName(tale, to))}`),

  strikeDeal(tale, { fae, person, power }, before) {
    const people = [faeId(fae), person];
    const struck = `${faeName(tale, fae)} struck a deal with ${within(personName(tale, person))}`;
    const line = told('deal', people, power ? `${struck}, and granted a power: ${quoted(power)}` : struck);
    const taken = playerOf(tale, fae).power.length - playerOf(before, fae).power.length;
    return taken ? [line, noted('roll', people, `${faeName(tale, fae)} took ${countedDice(taken)} showing 6`)] : line;
  },
  rewordDeal: (tale, { fae, person, power }) =>
    noted(
      'edit',
      [faeId(fae), person],
      `${personName(tale, person)}’s power became ${power ? quoted(power) : 'nameless'}`,
    ),
  removeDeal: (tale, { fae, person }) =>
    noted('deal', [faeId(fae), person], `${faeName(tale, fae)} took back its offer to ${personName(tale, person)}`),
  beginPlay: () => noted('set-up', [], 'Play began, and everyone took up six dice'),
};
