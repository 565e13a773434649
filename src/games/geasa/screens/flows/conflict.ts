import { countedDice, listed } from '../../../../engine/words.ts';
import { choose, dice, line, ticks, which, type Asks } from '../../../../renderer/flow/ask.ts';
import { picked, type Hand } from '../../../../renderer/flow/controls.ts';
import type { Tick } from '../../../../renderer/flow/questions.ts';
import type { ActionOf, GeasaAction } from '../../actions.ts';
import { DICE_EACH, ELEMENT_WORDS } from '../../content/terms.ts';
import type { ConsoleView } from '../../views/console.ts';
import type { PlayerView } from '../../views/player.ts';
import { keyOf } from '../keys.ts';
import { playerIn } from '../lookup.ts';
import { asPerson, seatOptions, type Move } from './parts.ts';
import { rolled, sixesOf } from './rolls.ts';
import { newNpp } from './scenes.ts';

type Role = ActionOf<'openConflict'>['others'][number];

const FIGHTS = Object.values(ELEMENT_WORDS).map(({ fight, name }) => `${fight} is ${name}`);
const NPP_KEYS = 'BCDEFGHIJKLOPQRSTUVWXYZ';

export function othersIn(view: ConsoleView): PlayerView[] {
  return view.players.filter(({ id, inPlay }) => inPlay && id !== view.spotlight);
}

export function* openConflict(view: ConsoleView): Move {
  const others = othersIn(view);
  const npps = view.npps
    .filter(
      ({ id, inScene, runner }) => inScene && view.round.includes(runner) && view.seats[runner]!.npps.includes(id),
    )
    .slice(-NPP_KEYS.length);
  const options: Tick<Role | 'everyone' | 'stranger'>[] = [
    ...seatOptions(view, others, asPerson).map((option) => ({
      ...option,
      value: { player: option.value },
      group: option.value,
      ticked: Number(others.length === 1 && !npps.length),
    })),
    ...npps.map(({ id, name, runner, runnerName, colour }, index) => ({
      value: { player: runner, npp: id },
      key: NPP_KEYS[index],
      label: name,
      detail: `${runnerName}’s NPP`,
      colour,
      group: runner,
    })),
    ...(others.length > 1 ? [{ value: 'everyone' as const, key: 'A', label: 'All the others' }] : []),
    { value: 'stranger', key: keyOf('npp'), label: 'A new NPP' },
  ];
  const { personName, colour } = playerIn(view, view.spotlight);
  const ticked = yield* ticks({ title: `Who is in conflict with ${personName}?`, colour, options, least: 1 });

  // Each player takes part once, so a later role replaces an earlier one.
  const everyone = ticked.includes('everyone') ? others.map(({ id }) => ({ player: id })) : [];
  const roles: Role[] = [...everyone, ...ticked.filter((role) => typeof role !== 'string')];
  const stranger = ticked.includes('stranger') ? [yield* newNpp(view, others)] : [];
  roles.push(...stranger.map(({ controller, npp }) => ({ player: controller, npp })));
  const stakes = yield* line('What is at stake?', { label: 'Stakes', placeholder: 'whether… (Enter skips)' });
  const once = roles.filter((role) => roles.findLast(({ player }) => player === role.player) === role);
  return [...stranger, { type: 'openConflict', others: once, stakes }];
}

export function* chooseElement(view: ConsoleView): Move {
  const { personName, colour } = playerIn(view, view.spotlight);
  const element = yield* choose({
    title: `Which Element is ${personName} using?`,
    hint: `In a dispute, the others decide. A fight goes by its cause: ${listed(FIGHTS)}.`,
    colour,
    options: view.conflict!.targets.map(({ element, target }) => ({
      value: element,
      key: keyOf(element),
      label: `${ELEMENT_WORDS[element].name} ${target}`,
      detail: ELEMENT_WORDS[element].means,
    })),
  });
  return { type: 'chooseElement', element };
}

function whichNarrator(view: ConsoleView, question = 'Who narrates?'): Asks<string> {
  const level = view.conflict!.narrators.map((id) => playerIn(view, id));
  const title = `${listed(level.map(({ name }) => name))} are level. ${question}`;
  return which({ title, options: seatOptions(view, level) });
}

export function* narrateInWords(view: ConsoleView): Move {
  const narrator = yield* whichNarrator(view, 'Whose words will you write down?');
  const { name, colour } = playerIn(view, narrator);
  return {
    type: 'narrate',
    narrator,
    text: yield* line(`What does ${name} say happens?`, { label: 'Outcome' }, { colour }),
  };
}

/** People re-roll while the winner is still talking, so dice typed here accept the only possible narrator. */
export function* outcome(view: ConsoleView, hand: Hand): Move {
  const { narrators, parts, spotlightLeads } = view.conflict!;
  if (narrators.length > 1) return { type: 'narrate', narrator: yield* whichNarrator(view) };
  const { name, colour } = playerIn(view, narrators[0]!);
  const title = `${playerIn(view, view.spotlight).personName} ${spotlightLeads ? 'wins' : 'loses'}: ${name} narrates`;
  const narrate: GeasaAction = { type: 'narrate' };
  const rollers = view.round.flatMap((id) => parts.filter(({ player, rerolls }) => player === id && rerolls));
  const part = picked(rollers, hand);
  const writes = `To write the words down, press ${keyOf('tell')} first.`;
  if (!part) {
    return yield* choose({
      title,
      note: writes,
      colour,
      options: [{ value: narrate, label: 'Go on' }],
      suggested: narrate,
    });
  }

  const roller = playerIn(view, part.player);
  const count = part.rerolls + roller.owes;
  const note = `Enter goes on, or type ${roller.name}’s re-roll of ${countedDice(count)} straight away. ${writes}`;
  let faces = yield* dice({ title, note, colour: roller.colour, count, least: 0 });
  if (!faces.length) return narrate;
  if (faces.length < count) {
    const again = `${roller.name} re-rolls ${countedDice(count)}, not ${faces.length}`;
    faces = yield* dice({ title: again, colour: roller.colour, count, initial: faces });
  }
  return [narrate, yield* rolled(view, roller, faces)];
}

/** Up to this many pools, Enter through each is quicker than picking them first. */
const FEW_POOLS = 4;

export function* recordConflict(view: ConsoleView): Move {
  const inPlay = view.players.filter((player) => player.inPlay);
  const winner = yield* choose({
    title: 'Who won the conflict?',
    note: 'For a conflict that was played while nobody typed.',
    options: seatOptions(view, inPlay),
    suggested: view.spotlight!,
  });
  const changed =
    inPlay.length <= FEW_POOLS
      ? view.round
      : yield* ticks({
          title: 'Whose pools changed?',
          options: seatOptions(view, inPlay).map((option) => ({
            ...option,
            ticked: Number(option.value === winner || option.value === view.spotlight),
          })),
        });
  const pools: ActionOf<'recordConflict'>['pools'] = [];
  for (const id of view.round.filter((each) => changed.includes(each))) {
    const player = playerIn(view, id);
    const count = DICE_EACH - player.held;
    if (!count) continue;
    const faces = yield* dice({
      title: `${player.name}’s whole pool now`,
      note: `It was ${listed([...player.pool, ...player.bids]) || 'empty'}. Enter alone leaves it so. A new 6 goes to the Fae.`,
      colour: player.colour,
      count,
      least: 0,
    });
    if (faces.length) pools.push({ player: id, dice: faces, sixesTo: yield* sixesOf(view, player, faces) });
  }
  return { type: 'recordConflict', winner, pools };
}
