import { countedDice } from '../../../../engine/words.ts';
import { choose, dice, type Asks } from '../../../../renderer/flow/ask.ts';
import type { ActionOf } from '../../actions.ts';
import type { PlayerView } from '../../views/player.ts';
import type { TableView } from '../../views/table.ts';
import { playerIn } from '../lookup.ts';
import { asFae, seatOptions } from './parts.ts';

/** The deals whose Fae somebody is running tonight. */
function attended(view: TableView, { debts }: PlayerView): PlayerView['debts'] {
  return debts.filter(({ fae }) => !playerIn(view, fae).away || playerIn(view, fae).standIn);
}

/** Asks only where there is a choice. */
export function* sixesOf(view: TableView, player: PlayerView, faces: number[]): Asks<string[] | undefined> {
  const { name, debts } = player;
  const sixes = faces.filter((face) => face === 6).length;
  if (debts.length < 2 || !sixes) return undefined;
  const options = seatOptions(
    view,
    debts.map(({ fae }) => playerIn(view, fae)),
    asFae,
  );
  const takers: string[] = [];
  while (takers.length < sixes) {
    const title = `Which Fae takes ${name}’s 6?${sixes > 1 ? ` (${takers.length + 1} of ${sixes})` : ''}`;
    takers.push(yield* choose({ title, options, suggested: (attended(view, player)[0] ?? debts[0]!).fae }));
  }
  return takers;
}

export function* rolled(view: TableView, player: PlayerView, faces: number[]): Asks<ActionOf<'roll'>> {
  return { type: 'roll', player: player.id, dice: faces, sixesTo: yield* sixesOf(view, player, faces) };
}

export function* roll(view: TableView, player: PlayerView): Asks<ActionOf<'roll'>> {
  const { name, owes, colour, debts } = player;
  const goesTo = debts.length > 1 ? 'a Fae' : debts[0]?.faeName;
  const givesBack = goesTo && !attended(view, player).length;
  const faces = yield* dice({
    title: `${name} ${view.step === 'reroll' ? 're-rolls' : 'rolls'} ${countedDice(owes)}`,
    note: givesBack ? 'Roll any 6 again: a Fae that nobody is running gives its dice back.' : undefined,
    hint: goesTo && !givesBack ? `Type any 6 too: it goes to ${goesTo}.` : undefined,
    colour,
    count: owes,
  });
  return yield* rolled(view, player, faces);
}
