import { listed } from '../../../../engine/words.ts';
import { choose, line, newId, ticks, which } from '../../../../renderer/flow/ask.ts';
import type { ActionOf, GeasaAction } from '../../actions.ts';
import type { ConsoleView } from '../../views/console.ts';
import type { PlayerView } from '../../views/player.ts';
import { askElements, askPerson, LATER, type Newcomer } from './answers.ts';
import { grant } from './fae.ts';
import { asFae, menu, seatOptions, whichPlayer, type Item, type Move, type Moves } from './parts.ts';
import { hereIn, rollUp } from './roll-up.ts';

type Away = ActionOf<'setAttendance'>['away'];

function awayIn(view: ConsoleView): Away {
  return view.players.filter(({ away }) => away).map(({ id, standIn }) => ({ player: id, standIn: standIn?.id }));
}

export function* attendance(view: ConsoleView, title: string, note?: string): Moves {
  const free = view.players.filter(({ id }) => !view.seats[id]!.whyNotLeave);
  const staying = view.players.filter((player) => !free.includes(player)).map(({ name }) => name);
  const options = seatOptions(view, free).map((option, index) => ({ ...option, ticked: Number(!free[index]!.away) }));
  const ticked = free.length
    ? yield* ticks({
        title,
        note: staying.length ? `The scene cannot go on without ${listed(staying)}.` : note,
        options,
      })
    : [];
  const absent = free.filter(({ id }) => !ticked.includes(id));
  const here = view.players.filter((player) => !absent.includes(player));
  const away: Away = [];
  for (const { id, name, faeName, colour, standIn: was, bargains } of absent) {
    const runsAnything = bargains.length || view.npps.some(({ controller }) => controller === id);
    const standIn = yield* which({
      title: `Who runs ${faeName} and ${name}’s NPPs?`,
      colour,
      options: [
        ...seatOptions(view, runsAnything ? here : []),
        { value: '', key: '0', label: 'Nobody', detail: 'It gives its dice back' },
      ],
      suggested: here.find((player) => player.id === was?.id)?.id ?? '',
    });
    away.push({ player: id, standIn: standIn || undefined });
  }
  return [{ type: 'setAttendance', away }];
}

export function* openEvening(view: ConsoleView): Move {
  const who = yield* attendance(
    view,
    'Welcome back. Who is here tonight?',
    'A number ticks or unticks a player. Enter goes on.',
  );
  const afresh = yield* choose({
    title: 'How do the dice start?',
    options: [
      { value: false, label: 'As they were', detail: 'The TV shows how to lay them out' },
      { value: true, label: 'Roll the pools afresh', detail: 'The Fae keep what they hold' },
    ],
    suggested: false,
  });
  return [...who, { type: 'openEvening', afresh }];
}

/** Elements and a deal. The roll is then owed, and asked for like any other. */
function* bringIn(view: ConsoleView, player: Newcomer & Partial<PlayerView>): Moves {
  if (player.elements || view.step === 'setup') return [];
  const made = yield* menu({ title: `${player.name} needs a Person`, suggested: 'make' }, [
    {
      id: 'make',
      label: 'Make one now',
      detail: 'A name and Elements are enough',
      *run() {
        const person = yield* askPerson(player);
        const elements = yield* askElements(player);
        return elements ? [person, elements] : person;
      },
    },
    { id: 'rollUp', label: 'Roll one up', detail: 'With a Fae, to rewrite later', run: () => rollUp(view, [player]) },
  ]);
  const faes = hereIn(view).filter(({ id }) => id !== player.id);
  if (player.debts?.length) return made;
  const fae = yield* which({
    title: `Which Fae offers ${player.name}’s Person a deal?`,
    options: [...seatOptions(view, faes, asFae), { ...LATER, value: '' }],
    suggested: faes.toSorted((a, b) => a.bargains.length - b.bargains.length)[0]?.id,
  });
  const dealer = faes.find(({ id }) => id === fae);
  return dealer ? [...made, yield* grant(dealer, { id: player.id, personName: `${player.name}’s Person` })] : made;
}

export function arrivals(view: ConsoleView): Item[] {
  const awaited = view.players.filter(({ away, elements }) => away || (!elements && view.step !== 'setup'));
  const known = seatOptions(view, awaited).map(({ key, colour }, index): Item => {
    const player = awaited[index]!;
    const back: GeasaAction = { type: 'setAttendance', away: awayIn(view).filter((each) => each.player !== player.id) };
    return {
      id: `arrive:${player.id}`,
      key,
      colour,
      label: `${player.name} has arrived`,
      *run() {
        return [...(player.away ? [back] : []), ...(yield* bringIn(view, player))];
      },
    };
  });
  function* newcomer(here: boolean): Move {
    const name = yield* line('What is the player’s name?', { label: 'Player’s name', required: true });
    const id = yield* newId('player');
    const expected: GeasaAction = { type: 'setAttendance', away: [...awayIn(view), { player: id }] };
    return [{ type: 'addPlayer', player: id, name }, ...(here ? yield* bringIn(view, { id, name }) : [expected])];
  }
  const why = view.why.addPlayer;
  return [
    ...known,
    { id: 'newcomer', key: 'J', label: 'Someone new', why, run: () => newcomer(true) },
    {
      id: 'expected',
      key: 'L',
      label: 'Someone who is not here yet',
      detail: 'Keep them a seat',
      why,
      run: () => newcomer(false),
    },
  ];
}

export function* reorderSeats(view: ConsoleView): Move {
  const order: string[] = [];
  while (order.length < view.players.length) {
    const left = view.players.filter(({ id }) => !order.includes(id));
    order.push((yield* whichPlayer(view, `Who has seat ${order.length + 1}?`, left)).id);
  }
  return { type: 'reorderSeats', order };
}

export function* houseRules({ houseRules }: ConsoleView): Move {
  const on = yield* ticks({
    title: 'Which house rules do you use?',
    options: [
      {
        value: 'plainOnes',
        label: 'Plain ones',
        detail: 'The spotlight may bid a 1 as an ordinary die',
        ticked: +houseRules.plainOnes,
      },
      {
        value: 'oneSupport',
        label: 'One Support',
        detail: 'One in the whole conflict, not one each',
        ticked: +houseRules.oneSupport,
      },
    ],
  });
  return { type: 'setHouseRules', plainOnes: on.includes('plainOnes'), oneSupport: on.includes('oneSupport') };
}
