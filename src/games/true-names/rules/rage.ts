import { hoursIn } from '../../../engine/clock.ts';
import { counted } from '../../../engine/words.ts';
import type { ActionOf } from '../actions.ts';
import type { Fate } from '../content/outcomes.ts';
import type { AfflictionKind, Span, Term } from '../content/terms.ts';
import type { Being, Moment, MomentOf, Tale } from '../state.ts';
import { potencyOf } from './odds.ts';
import { beingOf } from './roster.ts';

type Crisis = MomentOf<'crisis'>;

const DEPRESSED = -5;

/** At Anger 1, 2 or 3, 4 or 5, and 6. */
const SPANS: Record<AfflictionKind, Span[]> = {
  madness: [
    { unit: 'week', rolled: false },
    { unit: 'week', rolled: true },
    { unit: 'month', rolled: true },
    { unit: 'year', rolled: true },
  ],
  depression: [
    { unit: 'hour', rolled: true },
    { unit: 'day', rolled: false },
    { unit: 'day', rolled: true },
    { unit: 'week', rolled: true },
  ],
};

export function spanFor(kind: AfflictionKind, anger: number): Span {
  return SPANS[kind][Math.floor(anger / 2)]!;
}

export function penaltyOf(being: Being | undefined): number {
  return being?.affliction?.kind === 'depression' && !being.affliction.suspended ? DEPRESSED : 0;
}

export function whyAway({ name, affliction }: Being): string | null {
  return affliction?.kind === 'madness'
    ? `${name} is a beast in the wilds, and out of play until cured or until the madness has run its time.`
    : null;
}

export function whyNoRoom({ name, anger, passions }: Being): string | null {
  return passions.length >= anger!
    ? `${name} already holds ${counted(passions.length, 'passion')}, all that Anger ${anger} allows.${anger! < 6 ? ' Raise their Anger first.' : ''}`
    : null;
}

export function whyNotAnger({ name, passions }: Being, anger: number): string | null {
  return anger < passions.length
    ? `${name} holds ${passions.length} passions, so their Anger cannot go under ${passions.length} until one is lost.`
    : null;
}

export function takesOver(anger: number, die: number): boolean {
  return die <= anger;
}

export function crisisLines({ anger, ownDoing }: Pick<Crisis, 'anger' | 'ownDoing'>): Term[] {
  const lines = [
    { label: 'A passion is lost', value: 1 },
    { label: `Anger ${anger}`, value: anger <= 4 ? 1 : 2 },
  ];
  return ownDoing ? [...lines, { label: 'Their own doing', value: 3 }] : lines;
}

export function fateOf(crisis: Pick<Crisis, 'anger' | 'ownDoing'>, die: number): Fate {
  const number = potencyOf(crisisLines(crisis));
  if (die >= number) return 'nothing';
  return die === 1 && number > 2 ? 'madness' : 'depression';
}

/** What a crisis has brought, once it is rolled. */
export function afflictionOf(crisis: Crisis): AfflictionKind | null {
  const fate = crisis.dice[0] ? fateOf(crisis, crisis.dice[0]) : 'nothing';
  return fate === 'nothing' ? null : fate;
}

export function owesDuration(moment: Moment | null): boolean {
  return moment?.kind === 'crisis' && moment.hours === null && afflictionOf(moment) !== null;
}

export function provocationOf(being: Being, { text = '' }: ActionOf<'provoke'>): MomentOf<'provocation'> {
  return { kind: 'provocation', who: being.id, anger: being.anger!, text, dice: [] };
}

export function crisisOf(being: Being, { passion, ownDoing = false, text = '' }: ActionOf<'losePassion'>): Crisis {
  const lost = { id: passion, text: being.passions.find(({ id }) => id === passion)?.text ?? '' };
  return { kind: 'crisis', who: being.id, passion: lost, anger: being.anger!, ownDoing, text, dice: [], hours: null };
}

export function removePassion(being: Being, passion: string): void {
  being.passions = being.passions.filter(({ id }) => id !== passion);
}

export function faceCrisis(tale: Tale, crisis: Crisis): void {
  removePassion(beingOf(tale, crisis.who), crisis.passion.id);
  const kind = afflictionOf(crisis);
  if (kind && !spanFor(kind, crisis.anger).rolled) afflict(tale, crisis, 1);
}

export function afflict(tale: Tale, crisis: Crisis, count: number): void {
  const being = beingOf(tale, crisis.who);
  const kind = afflictionOf(crisis)!;
  crisis.hours = hoursIn(count, spanFor(kind, crisis.anger).unit);
  const earlier = being.affliction?.kind === kind ? being.affliction.until : 0;
  being.affliction = { kind, until: Math.max(earlier, tale.now + crisis.hours), suspended: false };
}

export function cure(tale: Tale, { who, by, means, worked = true }: ActionOf<'cure'>): void {
  const being = beingOf(tale, who);
  tale.moment = { kind: 'cure', who, by, means, of: being.affliction!.kind, worked };
  if (means === 'name') being.called = true;
  if (worked) being.affliction = null;
}

export function whyNotAttack({ name, affliction }: Being, stage: ActionOf<'attack'>['stage']): string | null {
  if (affliction?.kind !== 'depression') return `${name} is not depressed, so an attack changes nothing here.`;
  if (stage === 'begins' && affliction.suspended) return `${name} is already under attack. Say how that one ends.`;
  if (stage === 'ends' && !affliction.suspended) return `${name} is not under attack. Begin one first.`;
  return null;
}

export function attack(tale: Tale, { who, stage }: ActionOf<'attack'>): void {
  const being = beingOf(tale, who);
  if (stage === 'wounds') being.affliction = null;
  else being.affliction!.suspended = stage === 'begins';
}
