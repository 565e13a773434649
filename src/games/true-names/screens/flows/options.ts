import { capitalised, shortened, signed } from '../../../../engine/words.ts';
import { choose, which, type Asks } from '../../../../renderer/flow/ask.ts';
import type { Option } from '../../../../renderer/flow/questions.ts';
import type { Term } from '../../content/terms.ts';
import type { ConsoleView, Member } from '../../views/console.ts';
import type { CurseView } from '../../views/parts.ts';

type Extra = (member: Member) => Pick<Option<string>, 'why' | 'detail'>;

export function charactersIn({ roster }: ConsoleView): Member[] {
  return roster.filter(({ kind }) => kind === 'character');
}

export function charactersFirst(view: ConsoleView): Member[] {
  return [...charactersIn(view), ...view.roster.filter(({ kind }) => kind !== 'character')];
}

/** Whom one is likely to aim at: the newest of the roster's others, and then the characters. */
export function othersThan({ id }: Member, view: ConsoleView): Member[] {
  const others = view.roster.filter(({ kind }) => kind !== 'character').toReversed();
  return [...others, ...charactersIn(view)].filter((member) => member.id !== id);
}

export const ableToAct: Extra = ({ why }) => ({ why: why.act });

export function optionsOf(members: Member[], extra?: Extra): Option<string>[] {
  return members.map((member) => {
    const { id, name, colour, kind } = member;
    return {
      value: id,
      label: name,
      colour,
      detail: kind === 'character' ? '' : capitalised(kind),
      ...extra?.(member),
    };
  });
}

/** Does not ask when there is only one to pick. */
export function* whichMember(title: string, members: Member[], extra?: Extra): Asks<Member> {
  const id = yield* which({ title, options: optionsOf(members, extra) });
  return members.find((member) => member.id === id)!;
}

/** Always asks, for a move that has no later question at which to back out. */
export function* chooseMember(title: string, members: Member[], extra?: Extra): Asks<Member> {
  const id = yield* choose({ title, options: optionsOf(members, extra) });
  return members.find((member) => member.id === id)!;
}

export function* chooseCurse(title: string, { curses }: ConsoleView, ask = which): Asks<CurseView> {
  const options = curses.map(({ id, bearer, text, left }) => ({
    value: id,
    label: `On ${bearer.name}`,
    colour: bearer.colour,
    detail: text ? shortened(text, 60) : left,
  }));
  const id = yield* ask({ title, options });
  return curses.find((curse) => curse.id === id)!;
}

export function* choosePassion(title: string, { passions, colour }: Member, ask = which): Asks<Member['passions'][0]> {
  const options = passions.map(({ id, text }) => ({ value: id, label: shortened(text, 80) }));
  const id = yield* ask({ title, colour, options });
  return passions.find((passion) => passion.id === id)!;
}

export function entriesOf<K extends string, V>(table: Record<K, V>): [K, V][] {
  return Object.entries(table) as [K, V][];
}

/** One option for each term of Potency, with its worth. */
export function termOptions<K extends string>(table: Record<K, Term>): Option<K>[] {
  return entriesOf(table).map(([value, term]) => ({ value, label: term.label, detail: signed(term.value) }));
}

/** The one of a table's terms that was ticked. */
export function tickedOf<K extends string>(table: Record<K, Term>, ticked: readonly string[]): K | undefined {
  return ticked.find((value) => value in table) as K | undefined;
}
