import { shortened } from '../../../../engine/words.ts';
import { line, which, words } from '../../../../renderer/flow/ask.ts';
import type { GeasaAction } from '../../actions.ts';
import { POWERS } from '../../content/ideas/fae.ts';
import { GOALS, SUPPORTS } from '../../content/ideas/persons.ts';
import { BREADTH } from '../../content/terms.ts';
import type { ConsoleView } from '../../views/console.ts';
import type { PlayerView } from '../../views/player.ts';
import { geasaIn } from '../lookup.ts';
import { askElements, askFae, askGoal, askKind, askPerson, askSupport } from './answers.ts';
import { tendGeasa } from './geis.ts';
import { menu, seatOptions, unless, type Item, type Move } from './parts.ts';

const EMPTY_DROPS = { note: 'Leave it empty to take it away.' };

function answersOf({ id: player, goals, supports, debts }: PlayerView, settingUp: boolean): Item[] {
  const item = (id: string, text: string, detail: string, run: () => Move): Item => ({
    id,
    label: shortened(text, 40) || 'Unnamed',
    detail,
    run,
  });
  return [
    ...goals.map(({ id: goal, text: was }) =>
      item(`goal:${goal}`, was, 'Goal', function* () {
        const text = yield* line('What is the Goal?', { label: 'Goal', initial: was, ideas: GOALS }, EMPTY_DROPS);
        return text.trim() ? { type: 'rewordGoal', player, goal, text } : { type: 'removeGoal', player, goal };
      }),
    ),
    ...supports.map(({ id: support, name: was, kind, value }) =>
      item(`support:${support}`, was, `Support at ${value}`, function* () {
        const field = { label: 'Support', initial: was, ideas: SUPPORTS };
        const name = yield* line('What is the Support?', field, settingUp ? EMPTY_DROPS : {});
        if (settingUp && !name.trim()) return { type: 'removeSupport', player, support };
        return { type: 'rewordSupport', player, support, name, kind: yield* askKind(name, kind) };
      }),
    ),
    ...debts.map(({ fae, faeName, power: was }) =>
      item(`deal:${fae}`, was, `Deal with ${faeName}`, function* () {
        const field = { label: 'Power', initial: was, ideas: POWERS };
        const power = yield* line(`What does ${faeName} grant?`, field, settingUp ? EMPTY_DROPS : {});
        const deal = { fae, person: player };
        return settingUp && !power.trim() ? { type: 'removeDeal', ...deal } : { type: 'rewordDeal', ...deal, power };
      }),
    ),
  ];
}

function* addSupport(player: PlayerView): Move {
  const options = [...new Set(player.freeSlots)].map((value) => ({
    value,
    key: String(value),
    label: BREADTH[value]!,
  }));
  return yield* askSupport(player, yield* which({ title: 'A Support of which value?', options }));
}

export function editSheet(view: ConsoleView, player: PlayerView): Move {
  const { id, name, colour, elements, freeSlots, missing } = player;
  const settingUp = view.step === 'setup';
  const leave: GeasaAction = { type: 'removePlayer', player: id };
  const keyed = answersOf(player, settingUp).map((item, index) => ({
    ...item,
    key: '123456789BCDHIJKLMOQTUVWYZ'[index],
  }));
  return menu({ title: `${name}’s sheet`, note: missing && `Still to come: ${missing}.`, colour }, [
    { id: 'person', key: 'P', label: 'Person', run: () => askPerson(player) },
    { id: 'fae', label: 'Fae', run: () => askFae(player) },
    {
      id: 'elements',
      key: 'E',
      label: 'Elements',
      why: elements && !settingUp ? 'Elements were fixed when play began. Make a correction to change them.' : null,
      run: () => askElements(player),
    },
    { id: 'goal', key: 'G', label: 'New Goal', run: () => askGoal(player) },
    {
      id: 'support',
      label: 'New Support',
      why: unless(freeSlots, 'All six Support slots have been used.'),
      run: () => addSupport(player),
    },
    {
      id: 'rename',
      key: 'R',
      label: 'Player’s name',
      *run() {
        const field = { label: 'Player’s name', initial: name, required: true };
        return { type: 'renamePlayer', player: id, name: yield* line('What is the player’s name?', field) };
      },
    },
    ...(settingUp ? [{ id: 'leave', key: 'X', label: 'Take the seat away', run: leave }] : []),
    ...keyed,
  ]);
}

function* rewordScene({ setting, conflict }: ConsoleView): Move {
  const fields = {
    setting: { label: 'Setting', initial: setting },
    ...(conflict && { stakes: { label: 'Stakes', initial: conflict.stakes } }),
  };
  return { type: 'rewordScene', ...(yield* words<string>({ title: 'What are the scene’s words?', fields })) };
}

function* rewordNpp({ npps }: ConsoleView): Move {
  const options = npps.map(({ id, name, colour }) => ({ value: id, label: name, colour })).toReversed();
  const npp = yield* which({ title: 'Which NPP?', options });
  const { name, about } = npps.find(({ id }) => id === npp)!;
  const fields = {
    name: { label: 'Name', initial: name, required: true },
    about: { label: 'What are they like?', initial: about },
  };
  return { type: 'rewordNpp', npp, ...(yield* words({ title: `Who is ${name}?`, fields })) };
}

export function edit(view: ConsoleView): Move {
  const sheets = seatOptions(view, view.players).map(({ value, ...option }, seat) => ({
    ...option,
    id: `sheet:${value}`,
    run: () => editSheet(view, view.players[seat]!),
  }));
  return menu({ title: 'Whose words?', note: 'A line that is in the story already is reworded there.' }, [
    ...sheets,
    ...(view.spotlight ? [{ id: 'scene', key: 'S', label: 'Setting and stakes', run: () => rewordScene(view) }] : []),
    ...(view.npps.length ? [{ id: 'npp', label: 'An NPP', run: () => rewordNpp(view) }] : []),
    ...(geasaIn(view).length ? [{ id: 'geis', label: 'A Geis', run: () => tendGeasa(view) }] : []),
  ]);
}
