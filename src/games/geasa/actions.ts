import { z } from 'zod';
import { action, face, faces, filled, id, text } from '../../engine/schema.ts';
import { ELEMENTS, FATES, FORMS, KINDS, MECHANICS, PHASES } from './content/terms.ts';

const player = id;
const words = text.optional();
const flag = z.boolean().optional();
const element = z.enum(ELEMENTS);
const elements = { head: z.int(), heart: z.int(), life: z.int(), loins: z.int() };
const kind = z.enum(KINDS);
const fate = z.enum(FATES);
const sixesTo = z.array(id).max(6).optional();
const counts = z.record(id, z.int().min(0));
const role = { player, npp: id.optional() };

const geisWords = {
  form: z.enum(FORMS).optional(),
  action: words,
  when: words,
  penalty: words,
  until: words,
  mechanic: z.enum(MECHANICS).nullable().optional(),
};

const effect = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('geis'), geis: id, ...geisWords }),
  z.object({ kind: z.literal('weakenSupport'), support: id }),
  z.object({ kind: z.literal('puppet'), text: words }),
  z.object({ kind: z.literal('weakenElement'), element }),
]);

const ends = {
  from: z.object({ kind: z.enum(['goal', 'support']), player, id }),
  to: z.object({ kind: z.enum(['person', 'fae', 'goal']), player, id: id.optional() }),
};

export const actions = z.discriminatedUnion('type', [
  action('addPlayer', 'Seats a player.', { player, name: filled }),
  action('renamePlayer', 'Changes a player’s own name.', { player, name: filled }),
  action('removePlayer', 'Takes a seat away before play begins.', { player }),
  action('chooseFirst', 'Picks The First: the first seat by default.', { player: id.optional() }),
  action('reorderSeats', 'Seats everyone in a new order, outside a scene.', { order: z.array(id) }),
  action('setAttendance', 'Says who is away. Without a stand-in, their Fae gives its dice back.', {
    away: z.array(z.object({ player, standIn: id.optional() })),
  }),
  action('setHouseRules', 'Switches house rules on or off.', { plainOnes: flag, oneSupport: flag }),
  action('goToPhase', 'Turns the table and the TV to a phase of set-up.', { phase: z.enum(PHASES) }),
  action('skipAnswer', 'Stops asking a player in this phase of set-up.', { player }),

  action('describePerson', 'Names a Person and tells their story.', { player, name: words, story: words }),
  action('describeFae', 'Answers for a Fae.', { player, name: words, who: words, want: words, weakness: words }),
  action('setElements', 'Shares out 4, 3, 2 and 2.', { player, ...elements }),
  action('addGoal', 'Gives a Person a Goal.', { player, goal: id, text: filled }),
  action('rewordGoal', 'Changes a Goal’s words.', { player, goal: id, text: filled }),
  action('removeGoal', 'Drops a Goal and its links.', { player, goal: id }),
  action('addSupport', 'Fills a Support slot.', { player, support: id, name: text, kind, value: z.int() }),
  action('rewordSupport', 'Changes a Support’s words.', { player, support: id, name: words, kind: kind.optional() }),
  action('removeSupport', 'Frees a Support slot before play begins.', { player, support: id }),
  action('addLink', 'Ties a Goal or a Support to a Person, a Fae or a Goal.', {
    ...ends,
    as: z.enum(['ally', 'obstacle']),
  }),
  action('removeLink', 'Unties a link.', ends),
  action('strikeDeal', 'Joins a Fae to a Person.', { fae: id, person: id, power: text }),
  action('rewordDeal', 'Changes the words of a granted power.', { fae: id, person: id, power: text }),
  action('removeDeal', 'Takes a deal back before play begins.', { fae: id, person: id }),
  action('beginPlay', 'Ends set-up. Everyone with Elements owes six dice.', {}),

  action('roll', 'Enters all the dice that a player owes.', { player, dice: faces, sixesTo }),
  action('openEvening', 'Opens a later session, with the pools as recorded or rolled afresh.', { afresh: flag }),
  action('playOn', 'Says that the dice are laid out. Any move in a scene says so too.', {}),
  action('correctDice', 'Sets a pool, and how many of its dice each Fae holds. The rest are owed.', {
    player,
    pool: faces,
    held: counts.optional(),
    sixesTo,
  }),
  action('correctElements', 'Sets a Person’s Elements, each from 1 to 4.', { player, ...elements }),
  action('correctSupport', 'Sets a Support’s value, from 0 up to its slot.', { player, support: id, value: z.int() }),

  action('startScene', 'Sets a scene, for the next in the round by default.', {
    spotlight: id.optional(),
    setting: words,
  }),
  action('rewordScene', 'Changes the words of the setting or the stakes.', { setting: words, stakes: words }),
  action('tell', 'Adds a line of narration to the tale.', { player: id.optional(), text: filled }),
  action('endScene', 'Ends the scene, with what changed.', { summary: words }),
  action('addNpp', 'Brings a new NPP into the scene.', { npp: id, name: filled, controller: id, about: words }),
  action('enterNpp', 'Brings a known NPP into the scene.', { npp: id, controller: id.optional() }),
  action('rewordNpp', 'Changes an NPP’s words.', { npp: id, name: filled.optional(), about: words }),

  action('openConflict', 'Opens a conflict with the spotlight Person.', {
    others: z.array(z.object(role)),
    stakes: words,
  }),
  action('callOff', 'Drops a conflict before its first bid or Support.', {}),
  action('chooseElement', 'Fixes the target.', { element }),
  action('bid', 'Bids one die.', { player, die: face, magic: flag, fae: id.optional(), text: words }),
  action('useSupport', 'Rolls a Support that the table has allowed.', {
    player,
    support: id,
    dice: faces,
    side: z.enum(['for', 'against']).optional(),
    text: words,
  }),
  action('refuseSupport', 'Logs a Support that the table did not allow.', { player, support: id }),
  action('passTurn', 'Passes.', { player }),
  action('giveTurn', 'Hands the turn to anyone in play. An outsider joins the conflict.', role),
  action('narrate', 'Tells the outcome, and sends the dice home.', { narrator: id.optional(), text: words }),
  action('recordConflict', 'Records a conflict by its winner and the pools that changed.', {
    winner: id,
    pools: z.array(z.object({ player, dice: faces, sixesTo })).default([]),
    text: words,
  }),

  action('spendPower', 'Spends a Fae’s Power on a Person.', {
    fae: id,
    person: id,
    effects: z.array(effect),
    dice: counts.optional(),
  }),
  action('giveBack', 'Returns a Person’s dice for nothing.', { fae: id, person: id, count: z.int().min(1) }),
  action('rewordGeis', 'Finishes or changes a Geis.', { geis: id, ...geisWords }),
  action('breakGeis', 'Starts a Geis’s penalty.', { geis: id }),
  action('liftGeis', 'Ends a Geis.', { geis: id }),
  action('demand', 'Logs a Fae’s demand and its answer.', { fae: id, person: id, obeyed: z.boolean(), text: words }),
  action('setDistracted', 'Shows a Fae as distracted by its weakness, or not.', { fae: id, distracted: z.boolean() }),

  action('endTale', 'Opens the epilogue.', {}),
  action('settleGoal', 'Marks a Goal won, lost or left open.', { player, goal: id, fate }),
  action('settleWant', 'Marks a Fae’s want won, lost or left open.', { fae: id, fate }),
  action('closeStory', 'Gives a player’s closing line.', { player, text }),
  action('resumeTale', 'Leaves the epilogue for more scenes.', {}),
]);

export type GeasaAction = z.infer<typeof actions>;
export type ActionOf<T extends GeasaAction['type']> = Extract<GeasaAction, { type: T }>;
export type Effect = z.infer<typeof effect>;
