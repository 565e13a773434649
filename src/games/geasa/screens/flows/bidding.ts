import { FACES } from '../../../../engine/dice.ts';
import { countedDice, listed } from '../../../../engine/words.ts';
import { choose, dice, which, type Asks } from '../../../../renderer/flow/ask.ts';
import type { Option } from '../../../../renderer/flow/questions.ts';
import type { ActionOf, GeasaAction } from '../../actions.ts';
import type { Bidder, ConsoleView } from '../../views/console.ts';
import type { PlayerView } from '../../views/player.ts';
import { keys } from '../keys.ts';
import { playerIn } from '../lookup.ts';
import type { Move, Moves } from './parts.ts';
import { roll } from './rolls.ts';

const PASS = 0;

/** Hands the turn over if it is not theirs. An outsider with an NPP in the scene says who they join as. */
function* takeTurn(view: ConsoleView, { id, joined }: Bidder, asPerson = false): Moves {
  if (view.conflict!.turn === id) return [];
  const { name, personName } = playerIn(view, id);
  const npps =
    joined || asPerson ? [] : view.npps.filter((npp) => npp.inScene && view.seats[id]!.npps.includes(npp.id));
  const npp = yield* which({
    title: `Who does ${name} join as?`,
    options: [...npps.map((each) => ({ value: each.id, label: each.name })), { value: '', label: personName }],
    suggested: npps[0]?.id,
  });
  return [{ type: 'giveTurn', player: id, npp: npp || undefined }];
}

function faceOption(view: ConsoleView, { magic }: Bidder, player: PlayerView, face: number): Option<number> {
  const { name, pool, colour, debts } = player;
  const option = { value: face, key: String(face), die: face, colour };
  const label = magic && face === 1 ? 'Fae magic' : view.conflict!.succeeding.includes(face) ? 'Success' : 'Failure';
  const count = pool.filter((each) => each === face).length;
  if (count) return { ...option, label: count > 1 ? `${label} ×${count}` : label };
  const why = !pool.length
    ? `${name} has no dice left to bid. Pass, or make a correction.`
    : face === 6 && debts.length
      ? `${name} cannot have a 6, since it goes to a Fae. Make a correction if one was rolled.`
      : null;
  return { ...option, label, unlisted: true, why };
}

/** A die that is not in the pool was most likely typed wrongly when it was rolled. */
function* misheard({ id, name, pool, colour }: PlayerView, die: number): Moves {
  if (pool.includes(die)) return [];
  const wrong = yield* choose({
    title: `Does ${name} really have a ${die}? Which die is wrong?`,
    note: `Their pool was recorded as ${listed(pool)}. Esc if it was only a slip.`,
    colour,
    options: [...new Set(pool)].map((face) => ({
      value: face,
      key: String(face),
      die: face,
      colour,
      label: `is a ${die}`,
    })),
    swallowEnter: true,
    echo: () => `${name} bids ${die}`,
  });
  return [{ type: 'correctDice', player: id, pool: pool.with(pool.indexOf(wrong), die) }];
}

function* magicOf(view: ConsoleView, { name, debts }: PlayerView): Asks<Pick<ActionOf<'bid'>, 'fae' | 'magic'>> {
  const powers = debts.map(({ fae, faeName, power, colour }) => ({
    value: fae,
    label: faeName,
    detail: power,
    colour,
  }));
  const fae = yield* which({
    title: `Whose magic does ${name} use?`,
    options: [
      ...powers,
      ...(view.houseRules.plainOnes ? [{ value: '', label: 'None: an ordinary die', key: '0' }] : []),
    ],
    suggested: debts[0]!.fae,
    swallowEnter: true,
  });
  return fae ? { fae } : { magic: false };
}

function adviceFor(view: ConsoleView, { id }: Bidder): string {
  const { spotlightLeads, successes, failures } = view.conflict!;
  if (id !== view.spotlight)
    return 'Failures that you bid are rolled again afterwards, and successes come back as they are.';
  if (spotlightLeads) return 'You are ahead, so a pass gives nothing up.';
  return `You are ${successes === failures ? 'level' : 'behind'}, so a pass gives up the conflict.`;
}

export function* bid(view: ConsoleView, bidder: Bidder): Move {
  const player = playerIn(view, bidder.id);
  if (bidder.whyNotReady) return yield* roll(view, player);
  const { id, name, colour } = player;
  const { target, successes, failures } = view.conflict!;
  const die = yield* choose({
    title: `${name}: ${bidder.joined ? 'bid or pass' : 'bid to join in'}`,
    note: `Target ${target}. Successes ${successes}, failures ${failures}.`,
    hint: adviceFor(view, bidder),
    colour,
    options: [
      ...FACES.map((face) => faceOption(view, bidder, player, face)),
      ...keys.pass.keys.map((key, index) => ({
        value: PASS - index,
        key,
        label: 'Pass',
        unlisted: index > 0,
        why: bidder.joined ? null : `${name} is not in this conflict, and joins it by bidding.`,
      })),
    ],
    swallowEnter: true,
    echo: (face) => (face > PASS ? `${name} bids ${face}` : `${name} passes`),
  });
  if (die <= PASS) return [...(yield* takeTurn(view, bidder)), { type: 'passTurn', player: id }];
  const before = [...(yield* misheard(player, die)), ...(yield* takeTurn(view, bidder))];
  return [
    ...before,
    { type: 'bid', player: id, die, ...(bidder.magic && die === 1 ? yield* magicOf(view, player) : {}) },
  ];
}

function* whichSupport({ name, supports, colour }: PlayerView, title: string): Asks<PlayerView['supports'][number]> {
  const id = yield* which({
    title: `${name}: ${title}`,
    colour,
    options: supports.map(({ id, name, value }) => ({
      value: id,
      label: name || 'Unnamed',
      detail: countedDice(value),
    })),
  });
  return supports.find((support) => support.id === id)!;
}

export function* useSupport(view: ConsoleView, bidder: Bidder): Move {
  const player = playerIn(view, bidder.id);
  const support = yield* whichSupport(player, 'which Support?');
  const { personName } = playerIn(view, view.spotlight);
  const side =
    player.id === view.spotlight
      ? undefined
      : yield* choose({
          title: `Is that for or against ${personName}?`,
          options: [
            { value: 'against', label: 'Against', key: 'A' },
            { value: 'for', label: 'For', key: 'F' },
          ],
          suggested: 'against',
        });
  const using = (faces: number[]): GeasaAction => ({
    type: 'useSupport',
    player: player.id,
    support: support.id,
    dice: faces,
    side,
  });
  const faces = yield* dice({
    title: `${player.name} rolls ${countedDice(support.value)} for ${support.name || 'the Support'}`,
    hint: 'It needs a majority of the table. Use spare dice, not the pool.',
    colour: player.colour,
    count: support.value,
    preview: using,
  });
  return [...(yield* takeTurn(view, bidder, true)), using(faces)];
}

export function* refuseSupport(view: ConsoleView, { id }: Bidder): Move {
  const support = yield* whichSupport(playerIn(view, id), 'which Support did the table refuse?');
  return { type: 'refuseSupport', player: id, support: support.id };
}
