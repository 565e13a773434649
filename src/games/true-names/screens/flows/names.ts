import { signed } from '../../../../engine/words.ts';
import { choose, line, ticks, type Asks, type Flow } from '../../../../renderer/flow/ask.ts';
import type { ActionOf, NamesAction } from '../../actions.ts';
import { MOST_COUNTED, TEMPERS, USES, WRITINGS } from '../../content/terms.ts';
import type { ConsoleView, Member } from '../../views/console.ts';
import {
  ableToAct,
  charactersFirst,
  entriesOf,
  optionsOf,
  othersThan,
  termOptions,
  tickedOf,
  whichMember,
} from './options.ts';
import { newBeing } from './roster.ts';

const NEW_SPIRIT = { value: null, label: 'A new spirit', key: '0' };

function knowing(caller: Member, thing: string): Member['knows'][0] | undefined {
  return caller.knows.find((known) => known.thing === thing);
}

/** How a thing stands towards a caller, as an option. */
export function standing(caller: Member, thing: Member): { detail: string; why: string | null } {
  const known = knowing(caller, thing.id);
  return { detail: known ? TEMPERS[known.temper].label : 'Name not known', why: thing.why.call ?? known?.why ?? null };
}

/** The characters, and whoever else has come by a name. */
function callersIn(view: ConsoleView): Member[] {
  const callers = charactersFirst(view).filter(({ kind, knows }) => kind === 'character' || knows.length);
  return callers.length ? callers : view.roster;
}

/** Nothing if the caller knows the name. Otherwise the learning of it, once the GM agrees. */
export function* learning(caller: Member, thing: string): Asks<NamesAction[]> {
  if (knowing(caller, thing)) return [];
  yield* choose({
    title: `${caller.name} does not know that name yet`,
    colour: caller.colour,
    options: [{ value: true, label: 'They learn it now' }],
    suggested: true,
  });
  return [{ type: 'learnName', caller: caller.id, thing }];
}

export function* calling(caller: Member, thing: string): Asks<ActionOf<'callName'>> {
  const { name, colour } = caller;
  const call = { type: 'callName', caller: caller.id, thing } as const;
  const use = yield* choose({
    title: `${name}: to what end?`,
    colour,
    options: entriesOf(USES).map(([value, term]) => ({
      value,
      label: term.label,
      detail: `${signed(term.value)} · ${term.detail}`,
    })),
    suggested: 'command',
    preview: (use) => ({ ...call, use }),
  });
  const helped = (ticked: string[]): ActionOf<'callName'> => ({
    ...call,
    use,
    chanters: ticked.filter((value) => value === 'chanter').length,
    writing: tickedOf(WRITINGS, ticked),
  });
  const ticked = yield* ticks<string>({
    title: `${name}: what adds to the Potency?`,
    colour,
    options: [
      { value: 'chanter', label: 'Another chanter', detail: '+1 each', most: MOST_COUNTED },
      ...termOptions(WRITINGS).map((option) => ({ ...option, group: 'writing' })),
    ],
    preview: helped,
  });
  const text = yield* line(
    `${name}: what do you ask of it?`,
    { label: 'The words', placeholder: 'Enter skips this' },
    { colour, preview: () => helped(ticked) },
  );
  return { ...helped(ticked), text };
}

export function* callName(view: ConsoleView): Flow<NamesAction> {
  const caller = yield* whichMember('Who calls a true name?', callersIn(view), ableToAct);
  const things = othersThan(caller, view).toSorted((a, b) => +!knowing(caller, a.id) - +!knowing(caller, b.id));
  const thing = yield* choose<string | null>({
    title: `${caller.name}: whose name?`,
    colour: caller.colour,
    options: [...optionsOf(things, (thing) => standing(caller, thing)), NEW_SPIRIT],
  });
  if (thing) return [...(yield* learning(caller, thing)), yield* calling(caller, thing)];
  return yield* withNewSpirit(caller, calling);
}

function* withNewSpirit(caller: Member, then?: typeof calling): Asks<NamesAction[]> {
  const spirit = yield* newBeing('spirit');
  const met: NamesAction[] = [spirit, { type: 'learnName', caller: caller.id, thing: spirit.who }];
  return then ? [...met, yield* then(caller, spirit.who)] : met;
}

export function* learnName(view: ConsoleView): Flow<NamesAction> {
  const caller = yield* whichMember('Who learns a true name?', charactersFirst(view), ableToAct);
  const unknown = othersThan(caller, view).filter(({ id }) => !knowing(caller, id));
  const thing = yield* choose<string | null>({
    title: `Whose name does ${caller.name} learn?`,
    colour: caller.colour,
    options: [...optionsOf(unknown), NEW_SPIRIT],
  });
  return thing ? { type: 'learnName', caller: caller.id, thing } : yield* withNewSpirit(caller);
}
