import { choose, line, type Flow } from '../../../../renderer/flow/ask.ts';
import type { ActionOf, NamesAction } from '../../actions.ts';
import { CURES } from '../../content/terms.ts';
import type { ConsoleView, Member } from '../../views/console.ts';
import { calling, learning, standing } from './names.ts';
import { ableToAct, charactersFirst, charactersIn, choosePassion, entriesOf, whichMember } from './options.ts';

const WHAT_HAPPENED = { label: 'What happened', placeholder: 'Enter skips this' };

export function passionate(view: ConsoleView): Member[] {
  return view.roster.filter(({ passions }) => passions.length);
}

export function afflicted(view: ConsoleView): Member[] {
  return view.roster.filter(({ affliction }) => affliction);
}

export function depressed(view: ConsoleView): Member[] {
  return view.roster.filter(({ whyNotAttack }) => whyNotAttack);
}

export function* provoke(view: ConsoleView): Flow<NamesAction> {
  const { id, name, colour } = yield* whichMember('Who is provoked?', charactersIn(view), ({ why, anger }) => ({
    why: why.act,
    detail: `Anger ${anger}`,
  }));
  const provoked = { type: 'provoke', who: id } as const;
  const text = yield* line(`What provokes ${name}?`, WHAT_HAPPENED, { colour, preview: () => provoked });
  return { ...provoked, text };
}

export function* losePassion(view: ConsoleView): Flow<NamesAction> {
  const member = yield* whichMember('Who loses a passion?', passionate(view), ableToAct);
  const { name, colour } = member;
  const passion = yield* choosePassion(`Which passion does ${name} lose?`, member);
  const lost = { type: 'losePassion', who: member.id, passion: passion.id } as const;
  const ownDoing = yield* choose({
    title: `Did ${name} bring it about?`,
    note: passion.text,
    colour,
    options: [
      { value: false, label: 'No' },
      { value: true, label: 'Yes, by deed or neglect', detail: '+3' },
    ],
    suggested: false,
    preview: (ownDoing) => ({ ...lost, ownDoing }),
  });
  const text = yield* line(`How does ${name} lose it?`, WHAT_HAPPENED, {
    colour,
    preview: () => ({ ...lost, ownDoing }),
  });
  return { ...lost, ownDoing, text };
}

export function* cure(view: ConsoleView): Flow<NamesAction> {
  const sufferer = yield* whichMember('Who is to be healed?', afflicted(view));
  const healers = charactersFirst(view).filter(({ id }) => id !== sufferer.id);
  const healer = yield* whichMember(`Who goes to ${sufferer.name}?`, healers, ableToAct);
  const means = yield* choose({
    title: `${healer.name}: with what?`,
    colour: healer.colour,
    options: entriesOf(CURES).map(([value, { label }]) => ({
      value,
      label,
      ...(value === 'name' && standing(healer, sufferer)),
    })),
  });
  const learned = means === 'name' ? yield* learning(healer, sufferer.id) : [];
  const tried: ActionOf<'cure'> = { type: 'cure', who: sufferer.id, by: healer.id, means };
  if (sufferer.affliction!.kind === 'madness') {
    return means === 'name' ? [...learned, yield* calling(healer, sufferer.id)] : tried;
  }
  const worked = yield* choose({
    title: `${healer.name} makes a roll that the GM judges`,
    colour: healer.colour,
    options: [
      { value: true, label: 'It succeeds', detail: 'The depression ends' },
      { value: false, label: 'It fails', detail: `${sufferer.name} lashes out` },
    ],
  });
  return [...learned, { ...tried, worked }];
}

export function* attack(view: ConsoleView): Flow<NamesAction> {
  const { id, name, colour, whyNotAttack: why } = yield* whichMember('Who is attacked?', depressed(view));
  const stage = yield* choose({
    title: `What happens to ${name}?`,
    colour,
    options: [
      { value: 'begins', label: 'They are attacked', detail: 'No −5 for now', why: why!.begins },
      { value: 'ends', label: 'The attacker flees or dies', detail: 'The −5 returns', why: why!.ends },
      { value: 'wounds', label: 'They take significant damage', detail: 'The depression ends', why: why!.wounds },
    ],
  });
  return { type: 'attack', who: id, stage };
}
