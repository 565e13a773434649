import { capitalised } from '../../../../engine/words.ts';
import { choose, type Flow } from '../../../../renderer/flow/ask.ts';
import { passTime } from '../../../../renderer/flow/time.ts';
import type { NamesAction } from '../../actions.ts';
import { AFFLICTIONS, TEMPERS, type Temper } from '../../content/terms.ts';
import type { ConsoleView } from '../../views/console.ts';
import { standing } from './names.ts';
import {
  charactersFirst,
  charactersIn,
  chooseCurse,
  chooseMember,
  choosePassion,
  entriesOf,
  othersThan,
  whichMember,
} from './options.ts';
import { passionate } from './rage.ts';
import { OTHER_KINDS } from './roster.ts';

function* ledger(view: ConsoleView): Flow<NamesAction> {
  const caller = yield* whichMember('Whose part of the ledger?', charactersFirst(view));
  const thing = yield* whichMember('About whose name?', othersThan(caller, view), (thing) => ({
    detail: standing(caller, thing).detail,
  }));
  const temper = yield* choose<Temper | null>({
    title: `How does ${thing.name} stand towards ${caller.name}?`,
    options: [
      ...entriesOf(TEMPERS).map(([value, { label }]) => ({ value, label })),
      { value: null, label: 'The name is not known' },
    ],
  });
  return { type: 'correctLedger', caller: caller.id, thing: thing.id, temper };
}

function* being(view: ConsoleView): Flow<NamesAction> {
  const { id: who, name, kind, called } = yield* whichMember('Who?', charactersFirst(view));
  const kinds = kind === 'character' ? [] : OTHER_KINDS.filter(({ value }) => value !== kind);
  const fix = yield* choose({
    title: `What is true of ${name}?`,
    options: [
      { value: 'called' as const, label: called ? 'The true name is still secret' : 'The true name is known to all' },
      ...kinds,
    ],
  });
  return fix === 'called' ? { type: 'correctBeing', who, called: !called } : { type: 'correctBeing', who, kind: fix };
}

function* curse(view: ConsoleView): Flow<NamesAction> {
  const { id, bearer } = yield* chooseCurse('Which curse?', view);
  const fix = yield* choose({
    title: `What is wrong with the curse on ${bearer.name}?`,
    options: [
      { value: 'hours', label: 'The time it has left' },
      { value: 'hatred', label: 'It lasts while the hatred does' },
      { value: 'bearer', label: 'Whom it lies on' },
      { value: 'strike', label: 'It should not be there' },
    ],
  });
  if (fix === 'strike') return { type: 'strikeCurse', curse: id };
  const correction = { type: 'correctCurse', curse: id } as const;
  if (fix === 'bearer') return { ...correction, bearer: (yield* chooseMember('On whom?', charactersFirst(view))).id };
  return { ...correction, hours: fix === 'hours' ? yield* passTime('How long has it left?') : null };
}

function* affliction(view: ConsoleView): Flow<NamesAction> {
  const { id: who, name } = yield* whichMember('Who?', charactersIn(view));
  const kind = yield* choose({
    title: `What does ${name} suffer?`,
    options: [...AFFLICTIONS.map((value) => ({ value, label: capitalised(value) })), { value: null, label: 'Neither' }],
  });
  return { type: 'correctAffliction', who, affliction: kind && { kind, hours: yield* passTime('How long is left?') } };
}

function* passion(view: ConsoleView): Flow<NamesAction> {
  const member = yield* whichMember('Whose passion?', passionate(view));
  const { id } = yield* choosePassion('Strike which passion, with no crisis?', member, choose);
  return { type: 'strikePassion', who: member.id, passion: id };
}

function* clock({ now }: ConsoleView): Flow<NamesAction> {
  return { type: 'turnBackClock', hours: yield* passTime('How far back does the clock go?', now) };
}

const FIXES = { ledger, being, curse, affliction, passion, clock };

export function* correct(view: ConsoleView): Flow<NamesAction> {
  const { roster, curses, now } = view;
  const needs = (there: number | boolean, why: string): string | null => (there ? null : why);
  const what = yield* choose({
    title: 'What needs correcting?',
    note: 'It is logged as a correction.',
    options: [
      {
        value: 'ledger',
        label: 'The ledger of names',
        why: needs(roster.length > 1, 'The roster needs two for that.'),
      },
      { value: 'being', label: 'A secret name, or a kind', why: needs(roster.length, 'Nobody is on the roster yet.') },
      { value: 'curse', label: 'A curse', why: needs(curses.length, 'No curse lies on anyone.') },
      {
        value: 'affliction',
        label: 'Madness or depression',
        why: needs(charactersIn(view).length, 'Nobody has Anger.'),
      },
      { value: 'passion', label: 'A passion', why: needs(passionate(view).length, 'Nobody holds a passion.') },
      { value: 'clock', label: 'The clock', why: needs(now, 'No time has passed yet.') },
    ],
  });
  return yield* FIXES[what](view);
}
