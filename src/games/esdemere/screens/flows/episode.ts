import { amount, choose, line, newId, ticks, words, type Asks } from '../../../../renderer/flow/ask.ts';
import type { EsdemereAction } from '../../actions.ts';
import { FESTIVALS } from '../../content/festivals.ts';
import { MOST_MINUTES, OUTCOME_NAMES, OUTCOMES } from '../../content/terms.ts';
import type { ConsoleSheet, ConsoleView } from '../../views/console.ts';
import { addCharacter } from './making.ts';
import { menu, optionOf, sheetOf, type Entry, type Move } from './parts.ts';
import { addOpponent, improvise, prepare } from './roster.ts';

function* beginEpisode({ episode, episodes }: ConsoleView): Move {
  const field = { label: 'Title', initial: episodes[episode - 1]!.title, placeholder: 'Enter skips this' };
  return {
    type: 'beginEpisode',
    title: yield* line('What is this episode called?', field, { note: 'The hour starts now.' }),
  };
}

export function beforeEpisode(view: ConsoleView): Move {
  const { name, about } = FESTIVALS[view.episode - 1]!;
  const add = { value: 'add', label: 'Add another character', why: view.why.addCharacter, run: addCharacter };
  return menu({ title: `Episode ${view.episode}: ${name}`, note: about, suggested: 'begin' }, [
    ...(view.step === 'making' ? [{ ...add, key: 'A' }] : []),
    { value: 'notes', key: 'P', label: 'Write private notes', run: () => prepare(view, view.episode) },
    { value: 'opponent', key: 'O', label: 'Add an opponent', run: addOpponent },
    { value: 'begin', label: 'Begin the episode', run: () => beginEpisode(view) },
  ]);
}

export function* startScene(): Move {
  const fields = {
    title: { label: 'Title' },
    setting: { label: 'Setting', placeholder: 'Where, when, and who is there' },
  };
  return { type: 'startScene', ...(yield* words({ title: 'Set the scene', fields })) };
}

export function* succeed({ id, name, colour }: ConsoleSheet): Move {
  const text = yield* line(`${name} succeeds. At what?`, { label: 'What happens' }, { colour });
  return { type: 'succeed', character: id, text };
}

function* openConflict({ id, name, colour }: ConsoleSheet, against: string): Asks<EsdemereAction> {
  const hint = 'The moderator may accept these stakes or offer others.';
  const stakes = yield* line(`What does ${name} want from it?`, { label: 'Stakes' }, { colour, hint });
  return { type: 'openConflict', character: id, against, stakes };
}

/** Whoever stands in a character's way decides whether there is a conflict at all. */
export function attempt(view: ConsoleView, sheet: ConsoleSheet): Move {
  const why = sheet.why.conflict;
  const against = (id: string): Pick<Entry, 'value' | 'run'> => ({
    value: `against:${id}`,
    run: () => openConflict(sheet, id),
  });
  return menu({ title: `Who stands in ${sheet.name}’s way?`, colour: sheet.colour }, [
    ...view.opponents.map(({ id, name, met }) => ({ ...against(id), label: name, secret: !met, why })),
    ...view.characters
      .filter((other) => other !== sheet)
      .map((other) => ({ ...optionOf(other), ...against(other.id), why: why ?? other.why.conflict })),
    {
      value: 'new',
      key: 'O',
      label: 'Someone new',
      detail: 'A name and one number',
      why,
      *run() {
        const made = yield* improvise();
        return [made, yield* openConflict(sheet, made.opponent)];
      },
    },
    { value: 'nobody', key: 'U', label: 'Nobody', detail: 'It just succeeds', run: () => succeed(sheet) },
  ]);
}

export function* whoActs(view: ConsoleView): Move {
  const id = yield* choose({
    title: 'Who tries something?',
    hint: 'Play the festival. When a character wants what they do not have, choose them here.',
    options: view.characters.map(optionOf),
    suggested: view.characters.length === 1 ? view.characters[0]!.id : undefined,
  });
  return yield* attempt(view, sheetOf(view, id)!);
}

export function* endEpisode({ episode }: ConsoleView): Move {
  const note = `This ends the episode, and short${episode === FESTIVALS.length ? ' and long' : ''} damage with it.`;
  const field = { label: 'Summary', placeholder: 'One line for the chronicle. Enter skips this' };
  return { type: 'endEpisode', summary: yield* line('What changed at this festival?', field, { note }) };
}

export function* setClock(note?: string): Move {
  const title = 'How many minutes of this episode have been played?';
  return { type: 'setClock', minutes: yield* amount({ title, note, least: 0, most: MOST_MINUTES, suggested: 0 }) };
}

export function* markGoal({ id, name, colour }: ConsoleSheet, goal: ConsoleSheet['goals'][number]): Move {
  const options = OUTCOMES.map((value) => ({ value, label: OUTCOME_NAMES[value] }));
  const title = `${name}: what became of this goal?`;
  const outcome = yield* choose({ title, note: goal.text, colour, options, swallowEnter: true });
  return { type: 'markGoal', character: id, goal: goal.id, outcome };
}

export function* beginYear({ characters, year }: ConsoleView): Move {
  const staying = yield* ticks({
    title: `The year is over. Who goes on into year ${year + 1}?`,
    note: 'They keep their facts, their experience and their permanent damage. You can also end the tale here.',
    options: characters.map((sheet) => ({ ...optionOf(sheet), ticked: 1 })),
  });
  const open = characters
    .filter(({ id }) => staying.includes(id))
    .flatMap(({ id, name, colour, goals }) =>
      goals
        .filter(({ outcome }) => outcome === 'open')
        .map(({ text }) => ({ value: { character: id, text }, label: text, detail: name, colour, ticked: 1 })),
    );
  const leaving = characters.map(({ id }) => id).filter((id) => !staying.includes(id));
  const actions: EsdemereAction[] = [{ type: 'beginYear', leaving }];
  for (const goal of open.length
    ? yield* ticks({ title: 'Which open goals are taken up again?', options: open })
    : []) {
    actions.push({ type: 'addGoal', goal: yield* newId('goal'), ...goal });
  }
  return actions;
}
