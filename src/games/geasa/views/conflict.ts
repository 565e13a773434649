import { FACES } from '../../../engine/dice.ts';
import { ELEMENTS, type Element } from '../content/terms.ts';
import type { Step } from '../machine.ts';
import { dealBetween, faeName, playerOf } from '../rules/table.ts';
import { helps, keptOf, narratorsOf, spotlightLeads, succeeds, tallyOf, targetOf } from '../rules/tally.ts';
import type { Conflict, Part, Tale } from '../state.ts';
import { roleName } from '../story/voice.ts';

export interface BidDie {
  face: number;
  colour: number;
  verdict: 'success' | 'failure' | 'idle';
}

interface PartView {
  player: string;
  /** The Person or the NPP that they take part as. */
  role: string;
  colour: number;
  passed: boolean;
  bids: BidDie[];
  support: { name: string; dice: BidDie[] } | null;
  /** How many of the bid dice are rolled again afterwards. */
  rerolls: number;
}

export interface ConflictView {
  stakes: string;
  element: Element | null;
  target: number | null;
  /** What the target would be in each Element, while one is being chosen. */
  targets: { element: Element; target: number }[];
  /** The faces that succeed at this target. */
  succeeding: number[];
  successes: number;
  failures: number;
  spotlightLeads: boolean;
  turn: string | null;
  lastBidder: string | null;
  narrators: string[];
  narrator: string | null;
  magic: { faeName: string; power: string } | null;
  /** The spotlight's comes first. */
  parts: PartView[];
}

function partView(tale: Tale, conflict: Conflict, part: Part): PartView {
  const { player, passed, bids, support } = part;
  const { colour } = playerOf(tale, player);
  const judged = (face: number, counts = true): BidDie => ({
    face,
    colour,
    verdict: !counts ? 'idle' : succeeds(face, conflict.target) ? 'success' : 'failure',
  });
  return {
    player,
    role: roleName(tale, part),
    colour,
    passed,
    bids: bids.map((face) => judged(face)),
    support: support && {
      name: support.name,
      dice: support.dice.map((face) => judged(face, helps(face, conflict.target, support.side))),
    },
    rerolls: bids.length - keptOf(conflict, part).length,
  };
}

export function conflictView(tale: Tale, conflict: Conflict, step: Step): ConflictView {
  const { stakes, element, target, magic, narrator } = conflict;
  const { spotlight } = tale.scene!;
  return {
    stakes,
    element,
    target,
    targets: element ? [] : ELEMENTS.map((each) => ({ element: each, target: targetOf(tale, spotlight, each) })),
    succeeding: FACES.filter((face) => succeeds(face, target)),
    ...tallyOf(conflict),
    spotlightLeads: spotlightLeads(conflict),
    turn: step === 'bidding' ? conflict.turn : null,
    lastBidder: step === 'bidding' ? conflict.lastBidder : null,
    narrators: step === 'outcome' ? narratorsOf(tale, conflict) : [],
    narrator,
    magic: magic ? { faeName: faeName(tale, magic), power: dealBetween(tale, magic, spotlight)!.power } : null,
    parts: conflict.parts.map((part) => partView(tale, conflict, part)),
  };
}
