import { countedDice, listed } from '../../../../engine/words.ts';
import { choose, line, newId, ticks, which, type Asks } from '../../../../renderer/flow/ask.ts';
import type { Effect } from '../../actions.ts';
import { EFFECT_WORDS, EFFECTS, ELEMENT_WORDS, PRICES, type EffectKind } from '../../content/terms.ts';
import type { ConsoleView, Hold } from '../../views/console.ts';
import { keyOf } from '../keys.ts';
import { playerIn } from '../lookup.ts';
import { composeGeis } from './geis.ts';
import { asPerson, seatOptions, type Item, type Move } from './parts.ts';

function* effectOf(view: ConsoleView, { person, drainable }: Hold, kind: EffectKind): Asks<Effect> {
  const { personName, supports, elements } = playerIn(view, person);
  switch (kind) {
    case 'geis':
      return { kind, geis: yield* newId('geis'), ...(yield* composeGeis(personName)) };
    case 'puppet':
      return {
        kind,
        text: yield* line(`What is ${personName} made to do?`, { label: 'Action', placeholder: 'Enter skips' }),
      };
    case 'weakenSupport': {
      const options = supports.map(({ id, name, value }) => ({
        value: id,
        label: name || 'Unnamed',
        detail: value > 1 ? `${value} to ${value - 1}` : 'gone for good',
      }));
      return { kind, support: yield* choose({ title: `Which of ${personName}’s Supports withers?`, options }) };
    }
    case 'weakenElement': {
      const options = drainable.map((value) => ({
        value,
        key: keyOf(value),
        label: ELEMENT_WORDS[value].name,
        detail: `${elements![value]} to ${elements![value] - 1}`,
      }));
      return { kind, element: yield* choose({ title: `Which of ${personName}’s Elements is drained?`, options }) };
    }
  }
}

/** Asks only when the Fae holds several Persons' dice, and will have some left. */
function* paymentOf(view: ConsoleView, { fae }: Hold, cost: number): Asks<Record<string, number> | undefined> {
  const { power, powerDice, faeName } = playerIn(view, fae);
  if (power.length < 2 || powerDice.length === cost) return undefined;
  const picks = yield* choose({
    title: `Whose dice does ${faeName} spend?`,
    options: [
      { value: false, label: 'The victim’s first' },
      { value: true, label: 'Pick them' },
    ],
    suggested: false,
  });
  if (!picks) return undefined;
  const owners = yield* ticks({
    title: `Pick ${countedDice(cost)}`,
    note: 'Each press takes one more of that Person’s.',
    options: seatOptions(
      view,
      power.map(({ owner }) => playerIn(view, owner)),
      asPerson,
    ).map((option, index) => ({ ...option, most: power[index]!.count })),
    least: cost,
    most: cost,
  });
  return Object.fromEntries(power.map(({ owner }) => [owner, owners.filter((each) => each === owner).length]));
}

function* spend(view: ConsoleView, hold: Hold, baskets: Hold['affords']): Move {
  const { kinds, cost } = yield* which({
    title: 'Which effects?',
    options: baskets.map((value) => ({
      value,
      label: listed(value.kinds.map((kind) => EFFECT_WORDS[kind])),
      detail: `${value.cost} Power`,
    })),
  });
  const effects: Effect[] = [];
  for (const kind of kinds) effects.push(yield* effectOf(view, hold, kind));
  return { type: 'spendPower', fae: hold.fae, person: hold.person, effects, dice: yield* paymentOf(view, hold, cost) };
}

/** The price list as a menu, in which each line's key is its price. */
export function spendings(view: ConsoleView, hold: Hold): Item[] {
  const { faeName, powerDice } = playerIn(view, hold.fae);
  return PRICES.map((label, index) => {
    const kind = EFFECTS[index];
    const size = kind ? 1 : index - EFFECTS.length + 2;
    const baskets = hold.affords.filter(({ kinds }) => kinds.length === size && (!kind || kinds[0] === kind));
    const short = `That takes ${index + 1} Power, and ${faeName} has ${powerDice.length || 'none'}.`;
    const why = powerDice.length > index ? 'That Person has too little left to lose.' : short;
    return {
      id: `spend:${index + 1}`,
      key: String(index + 1),
      label,
      why: baskets.length ? null : (hold.why ?? why),
      run: () => spend(view, hold, baskets),
    };
  });
}

export function* layGeis(view: ConsoleView): Move {
  const holds = view.holds.filter(({ whyNotGeis }) => !whyNotGeis);
  const hold = yield* whichHold(view, 'Who lays a Geis on whom?', holds);
  const effects = [yield* effectOf(view, hold, 'geis')];
  return { type: 'spendPower', fae: hold.fae, person: hold.person, effects };
}

/** Enter takes the Fae that owns the spotlight Person. */
export function* whichHold(view: ConsoleView, title: string, holds: Hold[]): Asks<Hold> {
  const pair = ({ fae, person }: Hold): string[] => [fae, person];
  const likeliest = holds.find(({ person }) => person === view.spotlight);
  const [fae, person] = yield* which({
    title,
    options: holds.map((hold) => {
      const { faeName, colour, powerDice } = playerIn(view, hold.fae);
      const label = `${faeName} → ${playerIn(view, hold.person).personName}`;
      return { value: pair(hold), label, detail: `Power ${powerDice.length}`, colour };
    }),
    suggested: likeliest && pair(likeliest),
  });
  return holds.find((hold) => hold.fae === fae && hold.person === person)!;
}
