import { shortened } from '../../../../engine/words.ts';
import { choose, line, newId, ticks, words, type Flow } from '../../../../renderer/flow/ask.ts';
import type { Tick } from '../../../../renderer/flow/questions.ts';
import type { ActionOf, NamesAction } from '../../actions.ts';
import { CURSES } from '../../content/ideas.ts';
import {
  AUTHORITIES,
  CIRCUMSTANCES,
  DURATIONS,
  EFFECTS,
  MOST_COUNTED,
  OUTRAGES,
  type Authority,
  type Term,
} from '../../content/terms.ts';
import type { ConsoleView } from '../../views/console.ts';
import {
  ableToAct,
  charactersFirst,
  chooseCurse,
  entriesOf,
  optionsOf,
  othersThan,
  termOptions,
  tickedOf,
  whichMember,
} from './options.ts';
import { newBeing } from './roster.ts';

const USUAL = { effect: 'debilitating', duration: 'week' } as const;

/** A block of the checklist from which one is taken. */
function oneOf(heading: string, table: Record<string, Term>, usual: string, keys: string): Tick<string>[] {
  return termOptions(table).map((option, index) => ({
    ...option,
    key: keys[index],
    group: heading,
    ticked: option.value === usual ? 1 : 0,
    heading: index ? undefined : heading,
  }));
}

const [COMMUNITY, HEINOUS] = termOptions(OUTRAGES).map((option) => ({ ...option, group: 'outrage' }));
const CHECKLIST: Tick<string>[] = [
  { ...COMMUNITY!, heading: 'The deed' },
  HEINOUS!,
  { value: 'hurt', label: 'Someone was hurt', detail: '+1 each', most: MOST_COUNTED },
  ...termOptions(CIRCUMSTANCES),
  ...oneOf('The effect', EFFECTS, USUAL.effect, 'IDR'),
  ...oneOf('How long', DURATIONS, USUAL.duration, 'WMYH'),
];

export function* layCurse(view: ConsoleView): Flow<NamesAction> {
  const caster = yield* whichMember('Who lays a curse?', charactersFirst(view), ableToAct);
  const { name, colour } = caster;
  const known = yield* choose<string | null>({
    title: `${name}: on whom?`,
    colour,
    options: [...optionsOf(othersThan(caster, view)), { value: null, label: 'A new victim', key: '0' }],
  });
  const stranger = known ? [] : [yield* newBeing('victim')];
  const aimed = { type: 'layCurse', curse: yield* newId('curse'), caster: caster.id } as const;
  const sworn = (authority: Authority, ticked: string[]): ActionOf<'layCurse'> => ({
    ...aimed,
    victim: known ?? stranger[0]!.who,
    authority,
    outrage: tickedOf(OUTRAGES, ticked),
    hurt: ticked.filter((value) => value === 'hurt').length,
    circumstances: entriesOf(CIRCUMSTANCES).flatMap(([value]) => (ticked.includes(value) ? [value] : [])),
    effect: tickedOf(EFFECTS, ticked) ?? USUAL.effect,
    duration: tickedOf(DURATIONS, ticked) ?? USUAL.duration,
  });
  const authority = yield* choose({
    title: `${name}: by what authority?`,
    hint: 'The authority sets the Potency, and also which mishaps can follow.',
    colour,
    options: termOptions(AUTHORITIES),
    preview: (authority) => sworn(authority, []),
  });
  const ticked = yield* ticks({
    title: `${name}: weigh the curse`,
    colour,
    options: CHECKLIST,
    preview: (ticked) => sworn(authority, ticked),
  });
  const spoken = yield* words({
    title: `${name}: speak the curse`,
    colour,
    fields: {
      text: { label: 'The curse', placeholder: 'Enter skips this', ideas: CURSES },
      offence: { label: 'What they did', placeholder: 'Enter skips this' },
    },
    preview: () => sworn(authority, ticked),
  });
  return [...stranger, { ...sworn(authority, ticked), ...spoken }];
}

export function* liftCurse(view: ConsoleView): Flow<NamesAction> {
  const { id, bearer, ends, text: words } = yield* chooseCurse('Which curse ends?', view);
  const text = yield* line(
    ends ? `How is the curse on ${bearer.name} lifted?` : `How does the hatred for ${bearer.name} end?`,
    { label: 'What happened', placeholder: 'Enter skips this' },
    { note: shortened(words, 120) },
  );
  return { type: 'liftCurse', curse: id, text };
}
