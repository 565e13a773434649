import { amount, choose, line, which, type Asks } from '../../../../renderer/flow/ask.ts';
import type { ActionOf, GeasaAction } from '../../actions.ts';
import { POWERS } from '../../content/ideas/fae.ts';
import type { ConsoleView, Hold } from '../../views/console.ts';
import type { PlayerView } from '../../views/player.ts';
import { playerIn } from '../lookup.ts';
import { asFae, asPerson, menu, seatOptions, unless, whichPlayer, type Item, type Move } from './parts.ts';
import { spendings, whichHold } from './power.ts';

/** The Persons with whom this Fae could still deal. */
export function prospectsOf(view: ConsoleView, { id, bargains }: PlayerView): PlayerView[] {
  return view.players.filter((other) => other.id !== id && !bargains.some(({ person }) => person === other.id));
}

export function* grant(fae: PlayerView, person: Pick<PlayerView, 'id' | 'personName'>): Asks<ActionOf<'strikeDeal'>> {
  const title = `What does ${fae.faeName} grant ${person.personName}?`;
  const power = yield* line(title, { label: 'Power', ideas: POWERS }, { colour: fae.colour });
  return { type: 'strikeDeal', fae: fae.id, person: person.id, power };
}

function* dealOf(view: ConsoleView, fae: PlayerView): Move {
  const title = `With whom does ${fae.faeName} deal?`;
  return yield* grant(fae, yield* whichPlayer(view, title, prospectsOf(view, fae), asPerson));
}

export function dealersIn(view: ConsoleView): PlayerView[] {
  return view.players.filter((fae) => prospectsOf(view, fae).length);
}

export function* strikeDeal(view: ConsoleView): Move {
  return yield* dealOf(view, yield* whichPlayer(view, 'Which Fae offers a deal?', dealersIn(view), asFae));
}

function* demandOf(view: ConsoleView, hold: Hold): Move {
  const { faeName, colour } = playerIn(view, hold.fae);
  const { personName } = playerIn(view, hold.person);
  const field = { label: 'Demand', placeholder: 'Enter skips' };
  const text = yield* line(`What does ${faeName} whisper to ${personName}?`, field, { colour });
  const obeyed = yield* choose({
    title: `Does ${personName} obey?`,
    hint: 'Refusing is how you get dice back: what the Fae spends returns to its owners.',
    options: [
      { value: true, label: 'Obeys', key: 'O' },
      { value: false, label: 'Refuses', key: 'R' },
    ],
  });
  const demand: GeasaAction = { type: 'demand', fae: hold.fae, person: hold.person, obeyed, text };
  if (obeyed || !hold.affords.length) return demand;
  const spare = { id: 'spare', key: '0', label: 'Lets it pass', run: [] };
  const title = `What does ${faeName} do about it?`;
  return [demand, ...(yield* menu({ title, colour, suggested: spare.id }, [...spendings(view, hold), spare]))];
}

export function* demand(view: ConsoleView): Move {
  const holds = view.holds.filter(({ why }) => !why);
  return yield* demandOf(view, yield* whichHold(view, 'Who makes a demand of whom?', holds));
}

function* giveBack(view: ConsoleView, { id, power }: PlayerView): Move {
  const owners = power.map(({ owner }) => playerIn(view, owner));
  const person = yield* whichPlayer(view, 'Whose dice go back?', owners, asPerson);
  const most = power[owners.indexOf(person)]!.count;
  const count = most > 1 ? yield* amount({ title: `How many of ${most}?`, least: 1, most, suggested: 1 }) : 1;
  return { type: 'giveBack', fae: id, person: person.id, count };
}

export function* actAs(view: ConsoleView, fae: PlayerView): Move {
  const { id, faeName, colour, powerDice } = fae;
  const holds = view.holds.filter((hold) => hold.fae === id);
  const hold = holds.length ? yield* whichHold(view, `Which Person does ${faeName} turn to?`, holds) : undefined;
  const onPerson: Item[] = hold
    ? [
        ...spendings(view, hold),
        { id: 'whisper', key: 'M', label: 'Make a demand', why: hold.why, run: () => demandOf(view, hold) },
      ]
    : [];
  const title = `${faeName} has ${powerDice.length || 'no'} Power${hold ? ` over ${playerIn(view, hold.person).personName}` : ''}`;
  return yield* menu({ title, colour }, [
    ...onPerson,
    {
      id: 'giveBack',
      key: 'G',
      label: 'Give dice back',
      why: unless(powerDice, `${faeName} holds no dice.`),
      run: () => giveBack(view, fae),
    },
    {
      id: 'weakness',
      key: 'W',
      label: fae.fae.distracted ? 'No longer distracted' : 'Meet its weakness',
      run: { type: 'setDistracted', fae: id, distracted: !fae.fae.distracted },
    },
    {
      id: 'deal',
      label: 'Strike a deal',
      why: unless(prospectsOf(view, fae), `${faeName} has a deal with everyone that it can.`),
      run: () => dealOf(view, fae),
    },
  ]);
}

export function* faeActs(view: ConsoleView): Move {
  const suggested = view.holds.find(({ person }) => person === view.spotlight)?.fae;
  const id = yield* which({ title: 'Which Fae acts?', options: seatOptions(view, view.players, asFae), suggested });
  return yield* actAs(view, playerIn(view, id));
}
