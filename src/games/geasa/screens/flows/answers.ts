import { choose, line, newId, words, type Asks } from '../../../../renderer/flow/ask.ts';
import type { Option } from '../../../../renderer/flow/questions.ts';
import type { ActionOf } from '../../actions.ts';
import { FAE_NAMES, NATURES, WANTS, WEAKNESSES } from '../../content/ideas/fae.ts';
import { GOALS, PERSON_NAMES, STORIES, SUPPORT_IDEAS, SUPPORTS } from '../../content/ideas/persons.ts';
import { BREADTH, ELEMENT_WORDS, ELEMENTS, KIND_WORDS, KINDS, spreadOf } from '../../content/terms.ts';
import type { Element, Kind } from '../../content/terms.ts';
import type { PlayerView } from '../../views/player.ts';
import { keyOf } from '../keys.ts';

/** As much of a player as is known before they have a seat. */
export type Newcomer = Pick<PlayerView, 'id' | 'name'> & Partial<Pick<PlayerView, 'colour' | 'person' | 'fae'>>;

export const LATER = { value: 'later', key: '0', label: 'Skip' } as const;
const SKIPS = 'Leave it empty to come back to it later.';

export function* askPerson({ id, name, colour, person }: Newcomer): Asks<ActionOf<'describePerson'>> {
  const typed = yield* words({
    title: `${name}: who is your Person?`,
    hint: SKIPS,
    colour,
    fields: {
      name: { label: 'Person’s name', initial: person?.name, ideas: PERSON_NAMES },
      story: { label: 'Story', initial: person?.story, placeholder: 'Once upon a time…', long: true, ideas: STORIES },
    },
  });
  return { type: 'describePerson', player: id, ...typed };
}

export function* askFae({ id, name, colour, fae }: Newcomer): Asks<ActionOf<'describeFae'>> {
  const typed = yield* words({
    title: `${name}: who is your Fae?`,
    hint: SKIPS,
    colour,
    fields: {
      name: { label: 'Fae’s name', initial: fae?.name, ideas: FAE_NAMES },
      who: { label: 'Who are you?', initial: fae?.who, ideas: NATURES },
      want: { label: 'What do you want?', initial: fae?.want, ideas: WANTS },
      weakness: { label: 'What makes you weak?', initial: fae?.weakness, ideas: WEAKNESSES },
    },
  });
  return { type: 'describeFae', player: id, ...typed };
}

export function* askElements({ id, name, colour }: Newcomer): Asks<ActionOf<'setElements'> | null> {
  const options: Option<Element>[] = ELEMENTS.map((value) => ({
    value,
    key: keyOf(value),
    label: ELEMENT_WORDS[value].name,
    detail: ELEMENT_WORDS[value].means,
  }));
  const four = yield* choose<Element | 'later'>({
    title: `${name}: which Element is 4?`,
    colour,
    options: [...options, LATER],
  });
  if (four === 'later') return null;
  const three = yield* choose({
    title: `${name}: which Element is 3?`,
    note: `${ELEMENT_WORDS[four].name} is 4, and the last two will be 2.`,
    colour,
    options: options.filter(({ value }) => value !== four),
  });
  return { type: 'setElements', player: id, ...spreadOf(four, three) };
}

export function* askGoal({ id, name, personName, colour, goals }: PlayerView): Asks<ActionOf<'addGoal'> | null> {
  const title = `${name}: what ${goals.length ? 'else ' : ''}does ${personName} want?`;
  const hint = 'Two Goals are enough, and three are better. Leave it empty for no more.';
  const text = yield* line(title, { label: `Goal ${goals.length + 1}`, ideas: GOALS }, { colour, hint });
  return text.trim() ? { type: 'addGoal', player: id, goal: yield* newId('goal'), text } : null;
}

export function askKind(name: string, suggested = SUPPORT_IDEAS.find((idea) => idea.name === name)?.kind): Asks<Kind> {
  const options = KINDS.map((value) => ({ value, label: KIND_WORDS[value] }));
  return choose({ title: 'What kind of Support is it?', note: name, options, suggested: suggested ?? 'traits' });
}

export function* askSupport(player: PlayerView, value: number): Asks<ActionOf<'addSupport'> | null> {
  const name = yield* line(
    `${player.name}: a Support at ${value}`,
    { label: 'Support', ideas: SUPPORTS },
    {
      note: `Someone you know, the way you are, a thing or a skill. At ${value} it is ${BREADTH[value]}.`,
      hint: 'Leave it empty for no more.',
      colour: player.colour,
    },
  );
  if (!name.trim()) return null;
  return {
    type: 'addSupport',
    player: player.id,
    support: yield* newId('support'),
    name,
    kind: yield* askKind(name),
    value,
  };
}
