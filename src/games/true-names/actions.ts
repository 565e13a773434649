import { z } from 'zod';
import { hoursIn } from '../../engine/clock.ts';
import { action, face, faces, filled, id, text } from '../../engine/schema.ts';
import { AFFLICTIONS, CURES, KINDS } from './content/terms.ts';
import { anger, authority, callingTerms, curseTerms, keyOf, temper } from './state.ts';

const words = text.optional();
const LONGEST = hoursIn(1000, 'year');
const hours = z.int().min(1).max(LONGEST);
const otherKind = z.enum(KINDS).exclude(['character']);

export const actions = z.discriminatedUnion('type', [
  action('addCharacter', 'Adds a player’s character. The true name is secret until it is called.', {
    who: id,
    name: filled,
    anger,
    player: words,
    about: words,
    trueName: words,
  }),
  action('addBeing', 'Adds a spirit, a victim or a god. The true name is secret until it is called.', {
    who: id,
    kind: otherKind,
    name: filled,
    about: words,
    trueName: words,
  }),
  action('depart', 'Takes someone off the roster, with their part of the ledger and the curses on them.', { who: id }),
  action('setAnger', 'Changes a character’s Anger.', { who: id, anger }),
  action('addPassion', 'Names something that a character would kill over.', { who: id, passion: id, text: filled }),
  action('learnName', 'Enters in the ledger that the caller knows the thing’s true name.', { caller: id, thing: id }),

  action('openScene', 'Opens a scene, and ends any that is open.', { title: words, setting: words }),
  action('resumeScene', 'Takes up the open scene under a new heading, as at the start of an evening.', {}),
  action('endScene', 'Ends the scene.', { summary: words }),
  action('narrate', 'Takes the last roll off the TV, and tells what came next.', { text: words }),
  action('passTime', 'Moves the story’s clock and ends what has run out. A day or more ends the scene.', { hours }),

  action('callName', 'Calls a true name, which shows it to everyone. A `roll` follows.', {
    caller: id,
    thing: id,
    ...callingTerms.shape,
    text: words,
  }),
  action('layCurse', 'Speaks a curse. A `roll` follows, and another if there is a mishap.', {
    curse: id,
    caster: id,
    victim: id,
    ...curseTerms.shape,
    text: words,
    offence: words,
  }),
  action('provoke', 'Provokes a character. A `roll` of one die follows.', { who: id, text: words }),
  action('losePassion', 'Starts a crisis. A `roll` of one die follows, and another if its length is rolled.', {
    who: id,
    passion: id,
    ownDoing: z.boolean().optional(),
    text: words,
  }),
  action('roll', 'Gives the dice that are owed. The table’s view says how many, in `moment.owed`.', { dice: faces }),
  action('withdraw', 'Takes back a calling, curse, provocation or crisis before its roll.', {}),

  action('liftCurse', 'Ends a curse before its time, or because the hatred has ended.', { curse: id, text: words }),
  action('cure', 'Tries to end madness or depression. For depression, `worked` is the GM’s judgement of the roll.', {
    who: id,
    by: id,
    means: keyOf(CURES),
    worked: z.boolean().optional(),
  }),
  action('attack', 'Follows an attack on a depressed character: it `begins`, `ends`, or `wounds` them.', {
    who: id,
    stage: z.enum(['begins', 'ends', 'wounds']),
  }),

  action('describe', 'Fixes the words about someone on the roster.', {
    who: id,
    name: filled.optional(),
    player: words,
    about: words,
    trueName: words,
  }),
  action('rewordPassion', 'Fixes the words of a passion.', { who: id, passion: id, text: filled }),
  action('rewordCurse', 'Fixes the words of a curse.', { curse: id, text: words, offence: words, mishap: words }),
  action('rewordScene', 'Fixes the open scene’s words on the TV.', { title: words, setting: words, latest: words }),
  action('setMishap', 'Rewrites an entry of a mishap table. Empty words restore the first one.', {
    authority,
    die: face,
    text,
  }),

  action('correctLedger', 'Correction: sets a thing’s temper towards a caller, or (null) strikes the entry.', {
    caller: id,
    thing: id,
    temper: temper.nullable(),
  }),
  action('correctBeing', 'Correction: changes what a being is, or whether a true name is known to all.', {
    who: id,
    kind: otherKind.optional(),
    called: z.boolean().optional(),
  }),
  action('correctCurse', 'Correction: changes who bears a curse, or its hours left (null: while hatred lasts).', {
    curse: id,
    bearer: id.optional(),
    hours: hours.nullable().optional(),
  }),
  action('strikeCurse', 'Correction: removes a curse that should not be there.', { curse: id }),
  action('strikePassion', 'Correction: removes a passion without a crisis.', { who: id, passion: id }),
  action('correctAffliction', 'Correction: sets madness or depression and its hours left, or (null) clears it.', {
    who: id,
    affliction: z.strictObject({ kind: z.enum(AFFLICTIONS), hours }).nullable(),
  }),
  action('turnBackClock', 'Correction: moves the clock back. What has ended stays ended.', { hours }),
]);

export type NamesAction = z.infer<typeof actions>;
export type ActionType = NamesAction['type'];
export type ActionOf<T extends ActionType> = Extract<NamesAction, { type: T }>;
