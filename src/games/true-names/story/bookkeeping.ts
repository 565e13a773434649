import { spanOf, timeOf } from '../../../engine/clock.ts';
import type { StoryLine } from '../../../engine/story.ts';
import { noted, told } from '../../../engine/telling.ts';
import { clause } from '../../../engine/words.ts';
import type { ActionOf } from '../actions.ts';
import { AUTHORITIES, TEMPERS } from '../content/terms.ts';
import { findCurse, mishapTable } from '../rules/curses.ts';
import { beingOf, nameOf } from '../rules/roster.ts';
import type { Tale } from '../state.ts';
import { type Tellers } from './tellers.ts';
import { curseOn, quoted } from './moments.ts';

/** The name goes in a line of its own, which never comes first: the first line labels the undo button. */
function secretLines({ who, trueName }: { who: string; trueName?: string }, before: Tale, after: Tale): StoryLine[] {
  if (!trueName || before.roster.some((being) => being.id === who && being.trueName === trueName)) return [];
  return [{ ...noted('true name', [who], `The true name of ${nameOf(after, who)} was ${trueName}`), private: true }];
}

/** Whoever joins once play has begun is part of the tale. */
function joined(action: ActionOf<'addCharacter' | 'addBeing'>, before: Tale, after: Tale): StoryLine[] {
  const { who, name, about } = action;
  const entrance =
    action.type === 'addCharacter'
      ? `${name} joined the company, with an Anger of ${action.anger}`
      : `${name}${action.kind === 'victim' ? '' : `, a ${action.kind},`} came into the tale`;
  return [(before.scenes ? told : noted)('roster', [who], entrance, about), ...secretLines(action, before, after)];
}

function corrected(people: string[], what: string): StoryLine[] {
  return [noted('correction', people, `Correction: ${what}`)];
}

function curseNamed(tale: Tale, id: string): string {
  const { bearer, text } = findCurse(tale, id)!;
  return curseOn(nameOf(tale, bearer), text);
}

export const bookkeeping = {
  addCharacter: joined,
  addBeing: joined,
  depart: ({ who }, before) => [
    (before.scenes ? told : noted)('roster', [who], `${nameOf(before, who)} passed out of the tale`),
  ],
  setAnger({ who, anger }, before) {
    const { name, anger: old } = beingOf(before, who);
    const change = anger === old ? 'stayed at' : anger > old! ? 'rose to' : 'cooled to';
    return [(before.scenes ? told : noted)('anger', [who], `The Anger of ${name} ${change} ${anger}`)];
  },
  addPassion: ({ who, text }, before) => [
    (before.scenes ? told : noted)(
      'passion',
      [who],
      `${nameOf(before, who)} had something to kill for: ${quoted(text)}`,
    ),
  ],

  describe: (action, before, after) => [
    noted('edit', [action.who], `The words about ${nameOf(after, action.who)} were changed`),
    ...secretLines(action, before, after),
  ],
  rewordPassion: ({ who, text }, tale) => [
    noted('edit', [who], `A passion of ${nameOf(tale, who)} was reworded: ${text}`),
  ],
  rewordCurse: ({ curse }, _, after) => [noted('edit', [], `${curseNamed(after, curse)} was reworded`)],
  rewordScene: (_, __, { scene }) => [noted('edit', [], `The words of “${clause(scene!.title)}” were changed`)],
  setMishap({ authority, die }, _, after) {
    const entry = mishapTable(after, authority)[die - 1];
    return [noted('edit', [], `Mishap ${die} of ${AUTHORITIES[authority].name} became: ${entry}`)];
  },

  correctLedger({ caller, thing, temper }, tale) {
    const [one, other] = [nameOf(tale, caller), nameOf(tale, thing)];
    const standing = temper && `${one} knew the true name of ${other}, who was ${TEMPERS[temper].label.toLowerCase()}`;
    return corrected([caller, thing], standing ?? `${one} did not know the true name of ${other}`);
  },
  correctBeing({ who }, _, after) {
    const { name, kind, called } = beingOf(after, who);
    return corrected([who], `${name} was a ${kind}, whose true name was ${called ? 'known to all' : 'a secret'}`);
  },
  correctCurse({ curse }, before, after) {
    const { bearer, until } = findCurse(after, curse)!;
    const lasting = until === null ? 'while the hatred lasted' : `for ${spanOf(until - after.now)} more`;
    return corrected([bearer], `${curseNamed(before, curse)} was to lie on ${nameOf(after, bearer)} ${lasting}`);
  },
  strikeCurse: ({ curse }, before) => corrected([], `${curseNamed(before, curse)} was struck out`),
  strikePassion({ who, passion }, before) {
    const { name, passions } = beingOf(before, who);
    return corrected([who], `a passion of ${name} was struck out: ${passions.find(({ id }) => id === passion)!.text}`);
  },
  correctAffliction({ who, affliction }, tale) {
    const state = affliction && `had ${spanOf(affliction.hours)} of ${affliction.kind} left`;
    return corrected([who], `${nameOf(tale, who)} ${state ?? 'was neither mad nor depressed'}`);
  },
  turnBackClock: (_, __, { now }) => corrected([], `the clock went back to ${timeOf(now).toLowerCase()}`),
} satisfies Partial<Tellers>;
