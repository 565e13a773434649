import type { GeisView, PlayerView } from '../views/player.ts';
import type { TableView } from '../views/table.ts';

export function playerIn(view: TableView, id: string | null): PlayerView {
  return view.players.find((player) => player.id === id)!;
}

export function geasaIn(view: TableView): GeisView[] {
  return view.players.flatMap(({ geasa }) => geasa);
}

/** Keeps a name in a right-to-left script from reordering the sentence around it. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}
