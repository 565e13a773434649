import { shortened } from '../../../../engine/words.ts';
import { choose, line, words, type Flow } from '../../../../renderer/flow/ask.ts';
import type { NamesAction } from '../../actions.ts';
import { AUTHORITIES } from '../../content/terms.ts';
import type { ConsoleView, Member } from '../../views/console.ts';
import type { CurseView } from '../../views/parts.ts';
import { charactersFirst, chooseCurse, choosePassion, whichMember } from './options.ts';
import { passionate } from './rage.ts';
import { SECRET_NOTE, TRUE_NAME } from './roster.ts';

export function* describe({ id, kind, name, player, about, trueName, called, colour }: Member): Flow<NamesAction> {
  const described = yield* words({
    title: `The words about ${name}`,
    note: called ? 'This true name has been called, so everyone can see it.' : SECRET_NOTE,
    colour,
    fields: {
      name: { label: 'Known as', initial: name, required: true },
      ...((kind === 'character' && { player: { label: 'Player', initial: player } }) as object),
      about: { label: 'Who they are', initial: about },
      trueName: { ...TRUE_NAME, initial: trueName },
    },
  });
  return { type: 'describe', who: id, ...described };
}

export function* rewordCurse({ id, bearer, text, offence, mishap }: CurseView): Flow<NamesAction> {
  const reworded = yield* words({
    title: `The curse on ${bearer.name}`,
    fields: {
      text: { label: 'The curse', initial: text },
      offence: { label: 'What was done', initial: offence },
      mishap: { label: 'Its mishap', initial: mishap },
    },
  });
  return { type: 'rewordCurse', curse: id, ...reworded };
}

function* rewordPassion(view: ConsoleView): Flow<NamesAction> {
  const member = yield* whichMember('Whose passion?', passionate(view));
  const passion = yield* choosePassion('Which passion?', member);
  const text = yield* line(`A passion of ${member.name}`, { label: 'Passion', initial: passion.text, required: true });
  return { type: 'rewordPassion', who: member.id, passion: passion.id, text };
}

function* rewordScene({ title, setting, latest }: NonNullable<ConsoleView['scene']>): Flow<NamesAction> {
  const reworded = yield* words({
    title: 'The scene on the TV',
    note: 'The recap keeps its own lines, which you can reword in the story.',
    fields: {
      title: { label: 'Title', initial: title },
      setting: { label: 'Where and when', initial: setting },
      latest: { label: 'What happened last', initial: latest },
    },
  });
  return { type: 'rewordScene', ...reworded };
}

export function* setMishap({ mishaps }: ConsoleView): Flow<NamesAction> {
  const authority = yield* choose({
    title: 'Which mishap table?',
    options: mishaps.map(({ authority }) => ({ value: authority, label: AUTHORITIES[authority].label })),
  });
  const { entries } = mishaps.find((table) => table.authority === authority)!;
  const die = yield* choose({
    title: `Mishaps of ${AUTHORITIES[authority].name}`,
    options: entries.map((entry, index) => ({ value: index + 1, label: shortened(entry, 80) })),
  });
  const field = { label: 'Mishap', initial: entries[die - 1] };
  const text = yield* line(`Mishap ${die}`, field, { note: 'Empty it to get the first words back.' });
  return { type: 'setMishap', authority, die, text };
}

export function* fixWords(view: ConsoleView): Flow<NamesAction> {
  const { roster, curses, scene } = view;
  const what = yield* choose({
    title: 'Which words?',
    options: [
      { value: 'being', label: 'Someone’s names', why: roster.length ? null : 'Nobody is on the roster yet.' },
      { value: 'passion', label: 'A passion', why: passionate(view).length ? null : 'Nobody holds a passion.' },
      { value: 'curse', label: 'A curse', why: curses.length ? null : 'No curse lies on anyone.' },
      { value: 'scene', label: 'The scene', why: scene ? null : 'No scene is open.' },
      { value: 'mishap', label: 'A mishap table' },
    ],
  });
  if (what === 'being') return yield* describe(yield* whichMember('Whose words?', charactersFirst(view)));
  if (what === 'curse') return yield* rewordCurse(yield* chooseCurse('Which curse?', view));
  if (what === 'scene') return yield* rewordScene(scene!);
  return yield* what === 'passion' ? rewordPassion(view) : setMishap(view);
}
