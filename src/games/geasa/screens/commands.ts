import { picked, type Hand } from '../../../renderer/flow/controls.ts';
import { PHASE_WORDS, PHASES } from '../content/terms.ts';
import type { ConsoleView } from '../views/console.ts';
import { refuseSupport, useSupport } from './flows/bidding.ts';
import { narrateInWords, openConflict, othersIn, recordConflict } from './flows/conflict.ts';
import { correct } from './flows/corrections.ts';
import { edit, editSheet } from './flows/edits.ts';
import { actAs, dealersIn, demand, faeActs, strikeDeal } from './flows/fae.ts';
import { tendGeasa, tendGeis } from './flows/geis.ts';
import { link, linkersIn, unlink } from './flows/links.ts';
import { menu, unless, whichPlayer, type Item } from './flows/parts.ts';
import { layGeis } from './flows/power.ts';
import { roll } from './flows/rolls.ts';
import { controllersIn, endScene, meetNpp, tell } from './flows/scenes.ts';
import { arrivals, attendance, houseRules, reorderSeats } from './flows/seats.ts';
import { beginnings } from './flows/setup.ts';
import { geasaIn, playerIn } from './lookup.ts';

/** Keeps a command's button off the bar, unless this is a moment for it. */
function shownIf(moment: unknown): Pick<Item, 'place'> {
  return moment ? {} : { place: 'palette' };
}

const TUCKED = shownIf(false);

/** The three things that a scene's own prompt offers. */
export function sceneCommands(view: ConsoleView): Item[] {
  const { why } = view;
  const bar = shownIf(view.step === 'reroll');
  return [
    {
      id: 'conflict',
      label: 'Conflict',
      why: why.openConflict ?? unless(othersIn(view), 'A conflict needs another player who is in play.'),
      run: () => openConflict(view),
      ...bar,
    },
    {
      id: 'npp',
      label: 'Meet an NPP',
      why: why.addNpp ?? unless(controllersIn(view), 'Nobody else is here to play an NPP.'),
      run: () => meetNpp(view),
      ...TUCKED,
    },
    { id: 'endScene', label: 'End the scene', why: why.endScene, run: endScene, ...bar },
  ];
}

function conflictCommands(view: ConsoleView, hand: Hand): Item[] {
  const { why, step } = view;
  const bidder = picked(view.bidders, hand)!;
  const whyNoSupport = why.passTurn ?? bidder.whyNoSupport;
  const bar = shownIf(step === 'bidding');
  return [
    { id: 'support', label: 'Support', why: whyNoSupport, run: () => useSupport(view, bidder), ...bar },
    {
      id: 'refuseSupport',
      label: 'Support refused',
      why: whyNoSupport,
      run: () => refuseSupport(view, bidder),
      ...TUCKED,
    },
    {
      id: 'othersPass',
      label: 'The others pass',
      why: why.passTurn ?? unless(view.othersPass, 'The others have all passed, or the next of them has dice to roll.'),
      run: view.othersPass,
      ...bar,
    },
    { id: 'callOff', label: 'Call it off', why: why.callOff, run: { type: 'callOff' }, ...shownIf(!why.callOff) },
    {
      id: 'record',
      label: 'Record a result',
      why: why.recordConflict,
      run: () => recordConflict(view),
      ...shownIf(step === 'scene' || step === 'element'),
    },
    step === 'outcome'
      ? { id: 'tell', label: 'Write the outcome down', run: () => narrateInWords(view) }
      : { id: 'tell', label: 'Tell', why: why.tell, run: () => tell(view), ...shownIf(view.spotlight) },
  ];
}

function faeCommands(view: ConsoleView): Item[] {
  const { why, holds, step } = view;
  const bar = shownIf(!why.demand && step !== 'epilogue');
  const geasa = geasaIn(view);
  const whyNotGeis = holds.some((hold) => !hold.whyNotGeis) ? null : 'No Fae has both a deal and 1 Power to spend.';
  const whyNoDemand = holds.some((hold) => !hold.why) ? null : 'No Fae that is here has a deal.';
  return [
    { id: 'fae', label: 'Fae', why: why.demand, run: () => faeActs(view), ...bar },
    { id: 'geis', label: 'Lay a Geis', why: why.demand ?? whyNotGeis, run: () => layGeis(view), ...bar },
    {
      id: 'demand',
      label: 'Demand',
      why: why.demand ?? whyNoDemand,
      run: () => demand(view),
      ...shownIf(step === 'scene'),
    },
    {
      id: 'geasa',
      label: 'Break or lift a Geis',
      why: unless(geasa, 'No Geis binds anyone.'),
      run: () => tendGeasa(view),
      ...shownIf(geasa.length && !view.conflict),
    },
    {
      id: 'deal',
      label: 'Strike a deal',
      why: unless(dealersIn(view), 'There is no Fae and Person left without a deal between them.'),
      run: () => strikeDeal(view),
      ...shownIf(view.phase === 'deals' || step === 'between'),
    },
  ];
}

function tableCommands(view: ConsoleView): Item[] {
  const { why, players, step } = view;
  const whyNobody = unless(players, 'Seat a player first.');
  const rollers = view.rollers.map((id) => playerIn(view, id));
  const made = players.filter(({ elements }) => elements);
  const arriving = arrivals(view);
  const atRest = step === 'setup' || step === 'between';
  return [
    {
      id: 'roll',
      label: 'Enter owed dice',
      why: unless(rollers, 'Nobody has dice to roll.'),
      *run() {
        return yield* roll(view, yield* whichPlayer(view, 'Who rolls?', rollers));
      },
      ...TUCKED,
    },
    {
      id: 'correct',
      label: 'Correct',
      why: unless(made, 'Nobody has Elements yet, so there is nothing to correct.'),
      *run() {
        return yield* correct(view, yield* whichPlayer(view, 'Whose dice, Elements or Supports?', made));
      },
      ...shownIf(step !== 'setup' && step !== 'epilogue'),
    },
    { id: 'edit', label: 'Edit words', why: whyNobody, run: () => edit(view), ...shownIf(atRest) },
    {
      id: 'link',
      label: 'Link',
      why: unless(linkersIn(view), 'A link starts from a Goal or a Support, and nobody has one yet.'),
      run: () => link(view),
      ...shownIf(step === 'setup' && linkersIn(view).length),
    },
    {
      id: 'unlink',
      label: 'Untie a link',
      why: unless(view.links, 'There are no links.'),
      run: () => unlink(view),
      ...TUCKED,
    },
    {
      id: 'arrive',
      label: 'A player joins',
      why: arriving.every((item) => item.why) ? why.addPlayer : null,
      run: () => menu({ title: 'Who joins?', suggested: arriving[0]!.id }, arriving),
      ...shownIf(atRest || players.some(({ inPlay }) => !inPlay)),
    },
    { id: 'attendance', label: 'Who is here', why: whyNobody, run: () => attendance(view, 'Who is here?'), ...TUCKED },
    {
      id: 'seats',
      label: 'Reorder the seats',
      why: whyNobody ?? why.reorderSeats,
      run: () => reorderSeats(view),
      ...TUCKED,
    },
    { id: 'houseRules', label: 'House rules', run: () => houseRules(view), ...TUCKED },
    {
      id: 'endTale',
      label: 'End the tale',
      why: why.endTale,
      run: { type: 'endTale' },
      ...shownIf(!why.endTale && view.scenes),
    },
  ];
}

/** What the buttons on the board start. */
function boardCommands(view: ConsoleView): Item[] {
  const items: Item[] = [
    ...view.players.flatMap((player) => [
      { id: `sheet:${player.id}`, label: `Edit ${player.name}’s sheet`, run: () => editSheet(view, player) },
      ...(player.elements
        ? [{ id: `dice:${player.id}`, label: `Correct ${player.name}’s dice`, run: () => correct(view, player) }]
        : []),
      { id: `fae:${player.id}`, label: player.faeName, why: view.why.demand, run: () => actAs(view, player) },
    ]),
    ...geasaIn(view).map((geis) => ({ id: `geis:${geis.id}`, label: geis.sentence, run: () => tendGeis(geis) })),
  ];
  return items.map((item) => ({ ...item, place: 'board' }));
}

function setupCommands(view: ConsoleView): Item[] {
  const phases = PHASES.map((phase): Item => ({
    id: `phase:${phase}`,
    label: `Set-up: ${PHASE_WORDS[phase].name}`,
    run: { type: 'goToPhase', phase },
    ...TUCKED,
  }));
  return view.step === 'setup' ? [...beginnings(view), ...phases] : [];
}

export function commandsOf(view: ConsoleView, hand: Hand): Item[] {
  return [
    ...setupCommands(view),
    ...sceneCommands(view),
    ...conflictCommands(view, hand),
    ...faeCommands(view),
    ...tableCommands(view),
    ...boardCommands(view),
  ];
}
