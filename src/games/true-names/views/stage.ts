import { capitalised } from '../../../engine/words.ts';
import type { AfflictionKind, Authority } from '../content/terms.ts';
import { findCurse } from '../rules/curses.ts';
import { twoHighest } from '../rules/odds.ts';
import { afflictionOf } from '../rules/rage.ts';
import { diceOwed, wentWell } from '../rules/rolls.ts';
import { beingOf, findBeing, spokenName } from '../rules/roster.ts';
import type { Moment, RolledMoment, Tale } from '../state.ts';
import { durationTold, endings, outcomeTold, timeTold } from '../story/moments.ts';
import { facesOf, readingOf, reckoningOf, verdictOf, workingOf, type Working } from './working.ts';

export type Art = Authority | AfflictionKind | 'sigil' | 'anger' | 'crisis' | 'cure' | 'time';

/** A moment as the TV shows it. */
export interface Stage {
  kind: Moment['kind'];
  art: Art;
  /** Whom it is about: the thing that is called, or else whoever acts. */
  subject: string;
  colour: number | null;
  title: string;
  trueName: string;
  words: string;
  working: Working | null;
  owed: number;
  dice: { face: number; counts: boolean }[];
  /** How the dice will be read, and then how they were. */
  reading: string;
  reckoning: string;
  /** What each face of the owed die would bring. */
  faces: string[];
  outcome: { title: string; good: boolean; sentences: string[] } | null;
}

const VERBS = { ward: 'wards off', command: 'commands', summon: 'summons', change: 'would change' };

/** It also titles a preview, where someone may not be on the roster yet. */
export function titleOf(tale: Tale, moment: RolledMoment): string {
  const name = (id: string): string => findBeing(tale, id)?.name ?? 'a stranger';
  const who = capitalised(name(moment.who));
  if (moment.kind === 'calling') return `${who} ${VERBS[moment.terms.use]} ${name(moment.thing)}`;
  if (moment.kind === 'cursing') return `${who} curses ${name(moment.victim)}`;
  return `${who} ${moment.kind === 'crisis' ? 'loses a passion' : 'is provoked'}`;
}

function artOf(moment: RolledMoment): Art {
  if (moment.kind === 'calling') return 'sigil';
  if (moment.kind === 'cursing') return moment.terms.authority;
  return moment.kind === 'crisis' ? (afflictionOf(moment) ?? 'crisis') : 'anger';
}

function aftermath(tale: Tale, moment: RolledMoment): string {
  if (moment.kind === 'crisis') return durationTold(moment);
  const mishap = moment.kind === 'cursing' && findCurse(tale, moment.curse)?.mishap;
  return mishap ? `Mishap: ${mishap}` : '';
}

function rolledStage(tale: Tale, moment: RolledMoment): Stage {
  const rolled = moment.dice.length > 0;
  const counting = twoHighest(moment.dice).length;
  const subject = moment.kind === 'calling' ? moment.thing : moment.who;
  const sentences = rolled ? [outcomeTold(tale, moment), aftermath(tale, moment)].filter(Boolean) : [];
  return {
    kind: moment.kind,
    art: artOf(moment),
    subject,
    colour: beingOf(tale, moment.who).colour,
    title: titleOf(tale, moment),
    trueName: moment.kind === 'calling' ? spokenName(beingOf(tale, subject)) : '',
    words: moment.kind === 'crisis' ? moment.passion.text : moment.text,
    working: workingOf(moment),
    owed: diceOwed(moment),
    dice: moment.dice.toSorted((a, b) => b - a).map((face, index) => ({ face, counts: index < counting })),
    reading: readingOf(moment),
    reckoning: rolled ? reckoningOf(moment) : '',
    faces: facesOf(tale, moment),
    outcome: rolled ? { title: verdictOf(moment), good: wentWell(moment), sentences } : null,
  };
}

export function stageOf(tale: Tale): Stage | null {
  const { moment } = tale;
  if (!moment) return null;
  if ('dice' in moment) return rolledStage(tale, moment);
  const diceless = {
    kind: moment.kind,
    words: '',
    working: null,
    owed: 0,
    dice: [],
    reading: '',
    reckoning: '',
    faces: [],
  };
  if (moment.kind === 'time') {
    const outcome = { title: timeTold(moment), good: true, sentences: endings(tale, moment) };
    return { ...diceless, art: 'time', subject: '', colour: null, title: 'Time passes', trueName: '', outcome };
  }
  const [sufferer, healer] = [beingOf(tale, moment.who), beingOf(tale, moment.by)];
  return {
    ...diceless,
    art: moment.worked ? 'cure' : moment.of,
    subject: sufferer.id,
    colour: healer.colour,
    title: `${capitalised(healer.name)} goes to ${sufferer.name}`,
    trueName: moment.means === 'name' ? spokenName(sufferer) : '',
    outcome: {
      title: moment.worked ? 'Brought back' : 'Lashes out',
      good: moment.worked,
      sentences: [outcomeTold(tale, moment)],
    },
  };
}
