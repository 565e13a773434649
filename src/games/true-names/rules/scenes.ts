import { expire } from '../../../engine/clock.ts';
import { capitalised, shortened } from '../../../engine/words.ts';
import type { ActionOf, NamesAction } from '../actions.ts';
import type { Tale } from '../state.ts';
import { findCurse } from './curses.ts';
import { beingOf, nameOf } from './roster.ts';

export function openScene(tale: Tale, { title, setting = '' }: ActionOf<'openScene'>): void {
  tale.scenes++;
  tale.scene = { title: title || `Scene ${tale.scenes}`, setting, latest: '' };
}

/** Opens a scene named after the move, unless one is open. */
export function withSceneFor(tale: Tale, action: NamesAction): Tale {
  if (tale.scene) return tale;
  const scene = { title: capitalised(titleFor(tale, action)), setting: '', latest: '' };
  return { ...tale, scenes: tale.scenes + 1, scene };
}

function titleFor(tale: Tale, action: NamesAction): string {
  const name = (id: string): string => shortened(nameOf(tale, id), 60);
  switch (action.type) {
    case 'callName':
      return `The calling of ${name(action.thing)}`;
    case 'learnName':
      return `The name of ${name(action.thing)}`;
    case 'layCurse':
      return `The cursing of ${name(action.victim)}`;
    case 'liftCurse':
      return `The release of ${name(findCurse(tale, action.curse)!.bearer)}`;
    case 'provoke':
      return `The anger of ${name(action.who)}`;
    case 'losePassion':
      return `The grief of ${name(action.who)}`;
    case 'cure':
      return `${name(action.by)} goes to ${name(action.who)}`;
    case 'attack':
      return `The attack on ${name(action.who)}`;
    default:
      return tale.scenes ? 'The tale goes on' : 'The tale begins';
  }
}

export function passTime(tale: Tale, { hours }: ActionOf<'passTime'>): void {
  tale.now += hours;
  const running = [
    ...tale.curses.map(({ bearer, text, until }) => ({ what: 'curse' as const, who: bearer, text, until })),
    ...tale.roster.flatMap(({ id, affliction }) =>
      affliction ? [{ what: affliction.kind, who: id, text: '', until: affliction.until }] : [],
    ),
  ];
  const ended = expire(running, tale.now).expired.map(({ what, who, text }) => ({ what, who, text }));
  tale.curses = expire(tale.curses, tale.now).lasting;
  for (const { what, who } of ended) if (what !== 'curse') beingOf(tale, who).affliction = null;
  tale.moment = { kind: 'time', hours, ended };
}
