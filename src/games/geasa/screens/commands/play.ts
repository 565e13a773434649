import { picked, type Hand } from '../../../../renderer/flow/controls.ts';
import type { ConsoleView } from '../../views/console.ts';
import { refuseSupport, useSupport } from '../flows/bidding.ts';
import { narrateInWords, openConflict, othersIn, recordConflict } from '../flows/conflict.ts';
import { dealersIn, demand, faeActs, strikeDeal } from '../flows/fae.ts';
import { tendGeasa } from '../flows/geis.ts';
import { shownIf, TUCKED, unless, type Item } from '../flows/parts.ts';
import { layGeis } from '../flows/power.ts';
import { controllersIn, endScene, meetNpp, tell } from '../flows/scenes.ts';
import { geasaIn } from '../lookup.ts';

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

export function conflictCommands(view: ConsoleView, hand: Hand): Item[] {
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

export function faeCommands(view: ConsoleView): Item[] {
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
