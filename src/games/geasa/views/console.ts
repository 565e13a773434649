import type { State } from '../../../engine/game.ts';
import type { GeasaAction } from '../actions.ts';
import { EFFECTS, ELEMENTS, type EffectKind, type Element } from '../content/terms.ts';
import { partOf, turnAfter, whyNoSupports, whyNotReady } from '../rules/conflict.ts';
import { mustRoll } from '../rules/dice.ts';
import { costOf, whyNotAct, whyNotAfford, whyNotEffect } from '../rules/fae.ts';
import { mustPass, whyNotControl } from '../rules/scenes.ts';
import { whyNotLeave, whyNotSeat } from '../rules/seats.ts';
import { inPlay, nppsRunBy, personName, playerOf, roundFrom, whyNotInPlay } from '../rules/table.ts';
import { isMagicDie, spotlightLeads } from '../rules/tally.ts';
import type { Deal, Player, Tale } from '../state.ts';
import { whyNot, whyNotNow } from '../why-not.ts';
import { tableView, type TableView } from './table.ts';

type Why = string | null;

/** Someone who could take the turn. */
export interface Bidder {
  id: string;
  joined: boolean;
  whyNotReady: Why;
  whyNoSupport: Why;
  /** Their 1 would be Fae magic. */
  magic: boolean;
}

/** What a Fae can do to one of its Persons. */
export interface Hold {
  fae: string;
  person: string;
  why: Why;
  /** Every set of effects that it can afford. */
  affords: { kinds: EffectKind[]; cost: number }[];
  whyNotGeis: Why;
  drainable: Element[];
}

const BY_STEP = [
  'openConflict',
  'recordConflict',
  'endScene',
  'addNpp',
  'passTurn',
  'reorderSeats',
  'chooseFirst',
  'removePlayer',
  'correctDice',
  'demand',
  'tell',
  'endTale',
  'closeStory',
] as const satisfies GeasaAction['type'][];

export interface ConsoleView extends TableView {
  why: Record<(typeof BY_STEP)[number] | 'beginPlay' | 'callOff' | 'addPlayer', Why>;
  seats: Record<string, { whyNotInPlay: Why; whyNotLeave: Why; whyNotControl: Why; npps: string[] }>;
  /** Everyone in play, from the spotlight or whoever has it next. */
  round: string[];
  /** Who has dice to roll, in that order. */
  rollers: string[];
  /** From whoever's turn it is. */
  bidders: Bidder[];
  /** The moves by which everyone but the spotlight passes. */
  othersPass: GeasaAction[];
  holds: Hold[];
  /** NPPs who need a new player if they enter this scene. */
  passing: string[];
}

/** Every set of one to three effects, cheapest first. */
const BASKETS = EFFECTS.reduce<EffectKind[][]>((sets, kind) => [...sets, ...sets.map((set) => [...set, kind])], [[]])
  .filter(({ length }) => length >= 1 && length <= 3)
  .map((kinds) => ({ kinds, cost: costOf(kinds) }))
  .sort((a, b) => a.kinds.length - b.kinds.length || a.cost - b.cost);

function holdOf(tale: Tale, { fae, person }: Deal): Hold {
  const why = whyNotAct(tale, fae, person);
  const drainable = ELEMENTS.filter((element) => !whyNotEffect(tale, person, { kind: 'weakenElement', element }));
  const hasSupport = playerOf(tale, person).supports.some(({ value }) => value > 0);
  const bites = (kind: EffectKind): boolean =>
    kind === 'weakenSupport' ? hasSupport : kind !== 'weakenElement' || drainable.length > 0;
  const power = why ? 0 : playerOf(tale, fae).power.length;
  const affords = BASKETS.filter(({ kinds, cost }) => cost <= power && kinds.every(bites));
  return { fae, person, why, affords, drainable, whyNotGeis: why ?? whyNotAfford(tale, fae, costOf(['geis'])) };
}

function bidderOf(tale: Tale, { id, supports }: Player): Bidder {
  const none = supports.some(({ value }) => value > 0) ? null : `${personName(tale, id)} has no Supports.`;
  const why = whyNotReady(tale, id);
  return {
    id,
    joined: partOf(tale, id) !== undefined,
    whyNotReady: why,
    whyNoSupport: why ?? whyNoSupports(tale, id) ?? none,
    magic: isMagicDie(tale, id, 1),
  };
}

/** It stops at anyone who owes a roll, and leaves the turn with them or with the spotlight. */
function othersPass(tale: Tale): GeasaAction[] {
  const conflict = tale.conflict!;
  const { spotlight } = tale.scene!;
  const moves: GeasaAction[] = [];
  let { turn } = conflict;
  const handTo = (player: string): GeasaAction[] => (player === turn ? [] : [{ type: 'giveTurn', player }]);
  for (const { id, owes } of roundFrom(tale, turn)) {
    if (id === spotlight || partOf(tale, id)?.passed !== false) continue;
    if (owes) return [...moves, ...handTo(id)];
    moves.push(...handTo(id), { type: 'passTurn', player: id });
    turn = turnAfter(tale, id);
  }
  return spotlightLeads(conflict) || !moves.length ? moves : [...moves, ...handTo(spotlight)];
}

export function consoleView(state: State<Tale>, table = tableView(state)): ConsoleView {
  const tale = state.context;
  const round = roundFrom(tale, table.spotlight ?? table.next).filter(inPlay);
  const turn = table.conflict?.turn;
  const byStep = Object.fromEntries(BY_STEP.map((type) => [type, whyNotNow(state, type)]));
  return {
    ...table,
    why: {
      ...(byStep as Record<(typeof BY_STEP)[number], Why>),
      addPlayer: whyNotSeat(tale),
      beginPlay: whyNot(state, { type: 'beginPlay' }),
      callOff: whyNot(state, { type: 'callOff' }),
    },
    seats: Object.fromEntries(
      tale.players.map(({ id }) => [
        id,
        {
          whyNotInPlay: whyNotInPlay(tale, id),
          whyNotLeave: whyNotLeave(tale, id),
          whyNotControl: whyNotControl(tale, id),
          npps: id === table.spotlight ? [] : nppsRunBy(tale, id).map((npp) => npp.id),
        },
      ]),
    ),
    round: round.map(({ id }) => id),
    rollers: round.filter(mustRoll).map(({ id }) => id),
    bidders: (turn ? roundFrom(tale, turn).filter(inPlay) : []).map((player) => bidderOf(tale, player)),
    othersPass: turn ? othersPass(tale) : [],
    holds: tale.deals.map((deal) => holdOf(tale, deal)),
    passing: tale.npps.filter((npp) => mustPass(tale, npp)).map(({ id }) => id),
  };
}
