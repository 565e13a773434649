import { shortened } from '../../../../engine/words.ts';
import { choose, which } from '../../../../renderer/flow/ask.ts';
import type { Option } from '../../../../renderer/flow/questions.ts';
import type { ActionOf } from '../../actions.ts';
import type { PlayerView } from '../../views/player.ts';
import type { TableView } from '../../views/table.ts';
import { asPerson, whichPlayer, type Move } from './parts.ts';

type Ends = Pick<ActionOf<'addLink'>, 'from' | 'to'>;

function goalOptions({ id: player, goals }: PlayerView): Option<{ kind: 'goal'; player: string; id: string }>[] {
  return goals.map(({ id, text }) => ({
    value: { kind: 'goal', player, id },
    label: shortened(text, 60),
    detail: 'Goal',
  }));
}

export function linkersIn(view: TableView): PlayerView[] {
  return view.players.filter(({ goals, supports }) => goals.length || supports.length);
}

export function* link(view: TableView): Move {
  const owner = yield* whichPlayer(view, 'Whose Goal or Support?', linkersIn(view), asPerson);
  const from = yield* which<Ends['from']>({
    title: `Which of ${owner.personName}’s?`,
    options: [
      ...goalOptions(owner),
      ...owner.supports.map(({ id, name }) => ({
        value: { kind: 'support' as const, player: owner.id, id },
        label: shortened(name, 60) || 'Unnamed',
        detail: 'Support',
      })),
    ],
  });
  const other = yield* whichPlayer(view, 'Whose Person, Fae or Goal is it tied to?');
  const person: Option<Ends['to']> = {
    value: { kind: 'person', player: other.id },
    label: other.personName,
    detail: 'Person',
  };
  const to = yield* which<Ends['to']>({
    title: 'To which?',
    options: [
      ...(other === owner ? [] : [person]),
      { value: { kind: 'fae', player: other.id }, label: other.faeName, detail: 'Fae' },
      ...goalOptions(other).filter(({ value }) => other !== owner || from.kind !== 'goal' || value.id !== from.id),
    ],
  });
  const as = yield* choose({
    title: 'As an ally or an obstacle?',
    options: [
      { value: 'ally', label: 'Ally', key: 'A' },
      { value: 'obstacle', label: 'Obstacle', key: 'O' },
    ],
  });
  return { type: 'addLink', from, to, as };
}

export function* unlink({ links }: TableView): Move {
  const options = links.map(({ from, to, text }) => ({ value: { from, to } as Ends, label: shortened(text, 160) }));
  return { type: 'removeLink', ...(yield* choose({ title: 'Which link is untied?', options })) };
}
