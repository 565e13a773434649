import { choose, which, type Asks, type Flow } from '../../../../renderer/flow/ask.ts';
import type { Command } from '../../../../renderer/flow/controls.ts';
import type { Asking, Option } from '../../../../renderer/flow/questions.ts';
import { flowOf } from '../../../../renderer/flow/replay.ts';
import type { GeasaAction } from '../../actions.ts';
import type { PlayerView } from '../../views/player.ts';
import type { TableView } from '../../views/table.ts';
import { keyOf } from '../keys.ts';

export type Move = Flow<GeasaAction>;
export type Moves = Asks<GeasaAction[]>;

/** A command as a line of a menu. */
export type Item = Command<GeasaAction> & Pick<Option<string>, 'key' | 'detail' | 'colour'>;

type Extra = (player: PlayerView) => Partial<Option<string>>;

/** A player's key is always their seat's number, so that fingers can learn it. */
export function seatOptions(view: TableView, players: readonly PlayerView[], extra?: Extra): Option<string>[] {
  return players.map((player) => ({
    value: player.id,
    key: String(view.players.indexOf(player) + 1),
    label: player.name,
    detail: player.person.name,
    colour: player.colour,
    ...extra?.(player),
  }));
}

export const asFae: Extra = ({ faeName, name, powerDice }) => ({
  label: faeName,
  detail: `${name}, Power ${powerDice.length}`,
});

export const asPerson: Extra = ({ personName, person, name }) => ({ label: personName, detail: person.name && name });

export function* whichPlayer(view: TableView, title: string, players = view.players, extra?: Extra): Asks<PlayerView> {
  const id = yield* which({ title, options: seatOptions(view, players, extra) });
  return players.find((player) => player.id === id)!;
}

/** Asks which of these to do, and does it. Enter takes the one whose id is `suggested`. */
export function* menu(question: Asking<string> & { suggested?: string }, items: Item[]): Moves {
  const options = items.map(({ id, label, why, key = keyOf(id), detail, colour }) => ({
    value: id,
    label,
    why,
    key,
    detail,
    colour,
  }));
  const id = yield* choose({ ...question, options });
  return [(yield* flowOf(items.find((item) => item.id === id)!)) ?? []].flat() as GeasaAction[];
}

/** The sentence, when there is nothing to pick from. */
export function unless(things: readonly unknown[], why: string): string | null {
  return things.length ? null : why;
}

/** Keeps a command's button off the bar, unless this is a moment for it. */
export function shownIf(moment: unknown): Pick<Item, 'place'> {
  return moment ? {} : { place: 'palette' };
}

export const TUCKED = shownIf(false);
