import { amend, byId } from '../../../engine/things.ts';
import { countedDice, listed } from '../../../engine/words.ts';
import type { Part, Tale } from '../state.ts';
import { whyNoLiveSupport } from './characters.ts';
import { correct, setPool, whyNotCorrect } from './dice.ts';
import { bringIn, whyNoNpp } from './scenes.ts';
import {
  dealsOf,
  nameOf,
  playerOf,
  repeats,
  roundAfter,
  runnerOf,
  whyNoDeal,
  whyNotInPlay,
  type Rules,
} from './table.ts';
import { isMagicDie, keptOf, narratorsOf, targetOf } from './tally.ts';

interface Role {
  player: string;
  npp?: string;
}

export function partOf({ conflict }: Tale, player: string): Part | undefined {
  return conflict?.parts.find((part) => part.player === player);
}

function whyNotRole(tale: Tale, { player, npp }: Role): string | null {
  const why = whyNotInPlay(tale, player) ?? (npp && whyNoNpp(tale, npp));
  if (why || !npp) return why || null;
  if (player === tale.scene!.spotlight) return `${nameOf(tale, player)} has the spotlight, and plays their Person.`;
  const { name, controller } = byId(tale.npps, npp)!;
  return runnerOf(tale, controller) === player ? null : `${name} is ${nameOf(tale, controller)}’s NPP to play.`;
}

export function whyNotReady(tale: Tale, id: string): string | null {
  const { name, owes } = playerOf(tale, id);
  return owes ? `${name} has ${countedDice(owes)} to roll first.` : null;
}

function whyNotTurn(tale: Tale, { player }: Role): string | null {
  const { turn } = tale.conflict!;
  if (turn === player) return whyNotReady(tale, player);
  return `It is ${nameOf(tale, turn)}’s turn. Hand the turn to ${nameOf(tale, player)} first.`;
}

/** What keeps a player from every Support, whoever's turn it is. */
export function whyNoSupports(tale: Tale, id: string): string | null {
  const part = partOf(tale, id);
  if (part?.npp) return `${nameOf(tale, id)} is playing an NPP, and NPPs have no Supports.`;
  if (part?.support) return `${nameOf(tale, id)} has already used a Support in this conflict.`;
  const spent = tale.houseRules.oneSupport && tale.conflict!.parts.some(({ support }) => support);
  return spent ? 'By your house rule a conflict has one Support, and it has been used.' : null;
}

function join(tale: Tale, { player, npp }: Role): void {
  bringIn(tale, npp);
  if (!partOf(tale, player))
    tale.conflict!.parts.push({ player, npp: npp ?? null, bids: [], support: null, passed: false });
}

export function turnAfter(tale: Tale, player: string): string {
  return roundAfter(tale, player).find(({ id }) => partOf(tale, id))!.id;
}

/** A die or a Support gives everyone who had passed something new to answer. */
function raise(tale: Tale, player: string, text: string | undefined): void {
  for (const part of tale.conflict!.parts) part.passed = false;
  if (text) tale.latest = text;
  tale.conflict!.lastBidder = player;
  tale.conflict!.turn = turnAfter(tale, player);
}

export const conflict: Rules = {
  checks: {
    openConflict(tale, { others }) {
      const ids = others.map(({ player }) => player);
      if (!ids.length) return 'A conflict needs at least one other player.';
      if (ids.includes(tale.scene!.spotlight)) return 'The spotlight is in the conflict already. Name only the others.';
      if (repeats(ids)) return 'Each player takes part once, as their Person or as one NPP.';
      return others.map((role) => whyNotRole(tale, role)).find(Boolean);
    },
    callOff: ({ conflict }) =>
      (conflict!.magic !== null || conflict!.parts.some(({ bids, support }) => bids.length || support)) &&
      'Dice are on the table, so this conflict has to be finished.',
    giveTurn: whyNotRole,
    passTurn: whyNotTurn,
    bid(tale, action) {
      const { player, die, magic, fae } = action;
      const { name, pool } = playerOf(tale, player);
      const why = whyNotTurn(tale, action);
      if (why) return why;
      if (!pool.includes(die)) return `${name} has no ${die} to bid: their pool is ${listed(pool) || 'empty'}.`;
      if (!isMagicDie(tale, player, die)) return magic && 'Only a 1 from the spotlight Person, with a deal, is magic.';
      if (magic !== false) return fae && whyNoDeal(tale, fae, player);
      return !tale.houseRules.plainOnes && 'The spotlight’s 1 is always Fae magic, unless you use the house rule.';
    },
    useSupport(tale, action) {
      const { player, support, dice, side } = action;
      const why = whyNotTurn(tale, action) ?? whyNoSupports(tale, player) ?? whyNoLiveSupport(tale, player, support);
      if (why) return why;
      const { value } = byId(playerOf(tale, player).supports, support)!;
      if (dice.length !== value) return `That Support rolls ${countedDice(value)}, not ${dice.length}.`;
      if (player === tale.scene!.spotlight) return side === 'against' && 'The spotlight’s Support can only help them.';
      return !side && `Say whether ${nameOf(tale, player)} is for or against the spotlight.`;
    },
    refuseSupport: (tale, { player, support }) =>
      whyNoSupports(tale, player) ?? whyNoLiveSupport(tale, player, support),
    narrate(tale, { narrator }) {
      const narrators = narratorsOf(tale, tale.conflict!);
      if (narrator ? narrators.includes(narrator) : narrators.length === 1) return null;
      const names = narrators.map((id) => nameOf(tale, id));
      return names.length > 1 ? `${listed(names)} are level. Pick one of them to narrate.` : `${names[0]} narrates.`;
    },
    recordConflict(tale, { winner, pools }) {
      if (repeats(pools.map(({ player }) => player))) return 'Give each player’s pool only once.';
      const whys = pools.map(({ player, dice, sixesTo }) => whyNotCorrect(tale, { player, pool: dice, sixesTo }, 0));
      return whyNotInPlay(tale, winner) ?? whys.find(Boolean);
    },
  },

  changes: {
    openConflict(tale, { others, stakes = '' }) {
      const { spotlight } = tale.scene!;
      tale.conflict = {
        stakes,
        element: null,
        target: null,
        parts: [],
        turn: spotlight,
        lastBidder: null,
        magic: null,
        narrator: null,
      };
      tale.latest = '';
      for (const role of [{ player: spotlight }, ...others]) join(tale, role);
    },
    callOff: (tale) => amend(tale, { conflict: null }),
    chooseElement: (tale, { element }) =>
      amend(tale.conflict!, { element, target: targetOf(tale, tale.scene!.spotlight, element) }),
    giveTurn(tale, role) {
      join(tale, role);
      tale.conflict!.turn = role.player;
    },
    passTurn(tale, { player }) {
      partOf(tale, player)!.passed = true;
      tale.conflict!.turn = turnAfter(tale, player);
    },
    bid(tale, { player, die, magic, fae, text }) {
      const { pool } = playerOf(tale, player);
      pool.splice(pool.indexOf(die), 1);
      if (magic !== false && isMagicDie(tale, player, die)) {
        tale.conflict!.magic = fae ?? dealsOf(tale, player)[0]!.fae;
        playerOf(tale, tale.conflict!.magic).power.push(player);
      } else partOf(tale, player)!.bids.push(die);
      raise(tale, player, text);
    },
    useSupport(tale, { player, support, dice, side = 'for', text }) {
      partOf(tale, player)!.support = { name: byId(playerOf(tale, player).supports, support)!.name, dice, side };
      raise(tale, player, text);
    },
    narrate(tale, { narrator, text }) {
      const conflict = tale.conflict!;
      conflict.narrator = narrator ?? narratorsOf(tale, conflict)[0]!;
      tale.latest = text ?? '';
      for (const part of conflict.parts) {
        const kept = keptOf(conflict, part);
        const player = playerOf(tale, part.player);
        player.owes += part.bids.length - kept.length;
        setPool(tale, player.id, [...player.pool, ...kept]);
      }
    },
    recordConflict(tale, { pools, text }) {
      const unfinished = tale.conflict?.narrator === null ? tale.conflict.parts : [];
      amend(tale, { conflict: null, latest: text ?? '' });
      // A pool that was not typed did not change, so what was bid from it goes back as it was.
      for (const { player, bids } of unfinished) {
        if (!pools.some((pool) => pool.player === player))
          setPool(tale, player, [...playerOf(tale, player).pool, ...bids]);
      }
      for (const { player, dice, sixesTo } of pools) correct(tale, { player, pool: dice, sixesTo });
    },
  },
};
