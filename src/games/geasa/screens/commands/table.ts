import { PHASE_WORDS, PHASES } from '../../content/terms.ts';
import type { ConsoleView } from '../../views/console.ts';
import { correct } from '../flows/corrections.ts';
import { edit, editSheet } from '../flows/edits.ts';
import { actAs } from '../flows/fae.ts';
import { tendGeis } from '../flows/geis.ts';
import { link, linkersIn, unlink } from '../flows/links.ts';
import { menu, shownIf, TUCKED, unless, whichPlayer, type Item } from '../flows/parts.ts';
import { roll } from '../flows/rolls.ts';
import { arrivals, attendance, houseRules, reorderSeats } from '../flows/seats.ts';
import { beginnings } from '../flows/setup.ts';
import { geasaIn, playerIn } from '../lookup.ts';

export function tableCommands(view: ConsoleView): Item[] {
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
export function boardCommands(view: ConsoleView): Item[] {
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

export function setupCommands(view: ConsoleView): Item[] {
  const phases = PHASES.map((phase): Item => ({
    id: `phase:${phase}`,
    label: `Set-up: ${PHASE_WORDS[phase].name}`,
    run: { type: 'goToPhase', phase },
    ...TUCKED,
  }));
  return view.step === 'setup' ? [...beginnings(view), ...phases] : [];
}
