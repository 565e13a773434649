import { passage } from '../../../../engine/telling.ts';
import { countedDice, listed } from '../../../../engine/words.ts';
import { amount, dice } from '../../../../renderer/flow/ask.ts';
import { DICE_EACH, ELEMENT_WORDS, ELEMENTS } from '../../content/terms.ts';
import type { ConsoleView } from '../../views/console.ts';
import type { PlayerView } from '../../views/player.ts';
import { keyOf } from '../keys.ts';
import { menu, type Item, type Move } from './parts.ts';
import { sixesOf } from './rolls.ts';

function* correctDice(view: ConsoleView, player: PlayerView, withHeld: boolean): Move {
  const { id, name, colour, debts, bids } = player;
  let count = DICE_EACH - bids.length - (withHeld ? 0 : player.held);
  const held: Record<string, number> = {};
  for (const debt of withHeld ? debts : []) {
    const title = `How many of ${name}’s dice does ${debt.faeName} hold?`;
    held[debt.fae] = yield* amount({ title, least: 0, most: count, suggested: Math.min(count, debt.held) });
    count -= held[debt.fae]!;
  }
  const fits = player.pool.length <= count;
  const note = passage(
    `It is recorded as ${listed(player.pool) || 'empty'}${fits ? ', and Enter alone leaves it so' : ''}`,
    'Any dice that you leave out will be rolled',
    !withHeld && player.held > 0 && `The Fae hold ${countedDice(player.held)}: Esc, then F, corrects that`,
  );
  const typed = count ? yield* dice({ title: `What is really in ${name}’s pool?`, note, colour, count, least: 0 }) : [];
  if (!typed.length && !withHeld) return null;
  const pool = typed.length || !fits ? typed : player.pool;
  const sixesTo = yield* sixesOf(view, player, pool);
  return { type: 'correctDice', player: id, pool, held: withHeld ? held : undefined, sixesTo };
}

export function correct(view: ConsoleView, player: PlayerView): Move {
  const { id, name, colour, elements, supports, lost, debts } = player;
  const why = view.why.correctDice;
  const items: Item[] = [
    { id: 'pool', key: 'P', label: 'Pool', why, run: () => correctDice(view, player, false) },
    {
      id: 'held',
      key: 'F',
      label: 'Dice that the Fae hold',
      why: why ?? (debts.length ? null : 'No Fae has a deal with this Person.'),
      run: () => correctDice(view, player, true),
    },
    ...ELEMENTS.map((element): Item => ({
      id: element,
      key: keyOf(element),
      label: `${ELEMENT_WORDS[element].name} ${elements![element]}`,
      *run() {
        const title = `What is ${ELEMENT_WORDS[element].name} really?`;
        const value = yield* amount({ title, least: 1, most: 4, suggested: elements![element] });
        return { type: 'correctElements', player: id, ...elements!, [element]: value };
      },
    })),
    ...[...supports, ...lost].map(({ id: support, name, slot, value }, index): Item => ({
      id: `support:${support}`,
      key: String(index + 1),
      label: name || 'Unnamed',
      detail: `Support at ${value}`,
      *run() {
        const real = yield* amount({ title: 'What is that Support really?', least: 0, most: slot, suggested: value });
        return { type: 'correctSupport', player: id, support, value: real };
      },
    })),
  ];
  return menu({ title: `What is wrong for ${name}?`, colour, suggested: why ? undefined : 'pool' }, items);
}
