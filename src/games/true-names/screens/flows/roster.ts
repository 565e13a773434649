import { FACES } from '../../../../engine/dice.ts';
import { counted } from '../../../../engine/words.ts';
import { choose, line, newId, words, type Asks, type Flow } from '../../../../renderer/flow/ask.ts';
import type { Field } from '../../../../renderer/flow/questions.ts';
import type { ActionOf, NamesAction } from '../../actions.ts';
import { PASSIONS, TRUE_NAMES } from '../../content/ideas.ts';
import type { ConsoleView } from '../../views/console.ts';
import { charactersFirst, charactersIn, chooseMember, whichMember } from './options.ts';

type OtherKind = ActionOf<'addBeing'>['kind'];

export const TRUE_NAME: Field = { label: 'True name', secret: true, ideas: TRUE_NAMES };
export const SECRET_NOTE = 'A true name stays off the TV and phones until it is called.';

export const OTHER_KINDS: { value: OtherKind; label: string; detail: string }[] = [
  { value: 'spirit', label: 'A spirit', detail: 'Or any thing with a name' },
  { value: 'victim', label: 'A victim', detail: 'Or any other mortal' },
  { value: 'god', label: 'A god', detail: 'Cannot be controlled' },
];

export function* addCharacter(): Flow<NamesAction> {
  const who = yield* newId('character');
  const described = yield* words({
    title: 'Who joins the company?',
    note: SECRET_NOTE,
    fields: {
      name: { label: 'Character', required: true },
      player: { label: 'Player' },
      about: { label: 'Who they are' },
      trueName: TRUE_NAME,
    },
  });
  const anger = yield* choose({
    title: `${described.name}: how much Anger?`,
    hint: 'Anger adds to attacks and damage, and allows that many passions. It also takes over more often.',
    options: FACES.map((value) => ({ value, label: `Anger ${value}`, die: value })),
    swallowEnter: true,
  });
  const actions: NamesAction[] = [{ type: 'addCharacter', who, anger, ...described }];
  for (let held = 0; held < anger; held++) {
    const text = yield* line(
      `${described.name}: what would you kill over? (${held + 1} of ${anger})`,
      { label: 'Passion', ideas: PASSIONS },
      { note: 'Something from your present life. Leave it empty to stop here.' },
    );
    if (!text.trim()) break;
    actions.push({ type: 'addPassion', who, passion: yield* newId('passion'), text });
  }
  return actions;
}

export function* newBeing(kind: OtherKind): Asks<ActionOf<'addBeing'>> {
  const who = yield* newId(kind);
  const described = yield* words({
    title: `Who is the ${kind}?`,
    note: SECRET_NOTE,
    fields: { name: { label: 'Known as', required: true }, about: { label: 'Who they are' }, trueName: TRUE_NAME },
  });
  return { type: 'addBeing', who, kind, ...described };
}

export function* addBeing(): Flow<NamesAction> {
  return yield* newBeing(
    yield* choose({ title: 'Who comes into the tale?', options: OTHER_KINDS, suggested: 'spirit' }),
  );
}

export function* depart(view: ConsoleView): Flow<NamesAction> {
  const { id } = yield* chooseMember('Who leaves the tale, with their names and curses?', charactersFirst(view));
  return { type: 'depart', who: id };
}

export function* setAnger(view: ConsoleView): Flow<NamesAction> {
  const member = yield* whichMember('Whose Anger changes?', charactersIn(view));
  const anger = yield* choose({
    title: `${member.name}: from Anger ${member.anger} to what?`,
    note: `They hold ${counted(member.passions.length, 'passion')}.`,
    colour: member.colour,
    options: FACES.map((value) => ({ value, label: `Anger ${value}`, die: value, why: member.whyNotAnger[value - 1] })),
    swallowEnter: true,
  });
  return { type: 'setAnger', who: member.id, anger };
}

export function* addPassion(view: ConsoleView): Flow<NamesAction> {
  const { id, name, colour } = yield* whichMember('Who names a passion?', charactersIn(view), ({ why }) => ({
    why: why.passion,
  }));
  const field = { label: 'Passion', required: true, ideas: PASSIONS };
  const text = yield* line(`${name}: what would you kill over?`, field, { colour });
  return { type: 'addPassion', who: id, passion: yield* newId('passion'), text };
}
