import { amend, byId } from '../../../engine/things.ts';
import { MOST_PLAYERS } from '../content/terms.ts';
import type { Player, Tale } from '../state.ts';
import { returnDice } from './dice.ts';
import { nameOf, playerOf, repeats, type Rules } from './table.ts';

function newPlayer(id: string, name: string, colour: number): Player {
  return {
    id,
    name,
    colour,
    away: false,
    standIn: null,
    person: { name: '', story: '' },
    elements: null,
    goals: [],
    supports: [],
    fae: { name: '', who: '', want: '', weakness: '', distracted: false, fate: null },
    pool: [],
    owes: 0,
    power: [],
    scenes: 0,
    lastEnding: '',
    closing: null,
  };
}

export function whyNotSeat(tale: Tale): string | null {
  return tale.players.length < MOST_PLAYERS ? null : 'The table is full: Geasa seats eight at most.';
}

export function whyNotLeave(tale: Tale, id: string): string | null {
  const { scene, conflict } = tale;
  if (scene?.spotlight === id) return `This is ${nameOf(tale, id)}’s scene. End it first.`;
  const bidding = conflict?.narrator === null && conflict.parts.some((part) => part.player === id);
  return bidding ? `${nameOf(tale, id)} is in this conflict. Finish it, or record its result, first.` : null;
}

export const seats: Rules = {
  checks: {
    addPlayer: (tale, { player }) =>
      byId(tale.players, player) ? `The id “${player}” already has a seat. Choose another.` : whyNotSeat(tale),
    chooseFirst: (tale) => !tale.players.length && 'Seat a player before choosing The First.',
    reorderSeats: (tale, { order }) =>
      (repeats(order) || order.length !== tale.players.length) && 'Name every player once, in their new order.',
    setAttendance(tale, { away }) {
      const absent = away.map(({ player }) => player);
      if (repeats(absent)) return 'Name each player who is away only once.';
      const missing = away.find(({ standIn }) => standIn && absent.includes(standIn));
      if (missing) return `${nameOf(tale, missing.standIn!)} is away too. A stand-in has to be here.`;
      return absent.map((id) => whyNotLeave(tale, id)).find(Boolean);
    },
  },

  changes: {
    addPlayer(tale, { player, name }) {
      let colour = 0;
      while (tale.players.some((each) => each.colour === colour)) colour++;
      tale.players.push(newPlayer(player, name, colour));
    },
    renamePlayer: (tale, { player, name }) => amend(playerOf(tale, player), { name }),
    removePlayer(tale, { player }) {
      tale.players = tale.players.filter(({ id }) => id !== player);
      tale.deals = tale.deals.filter(({ fae, person }) => fae !== player && person !== player);
      tale.links = tale.links.filter(({ from, to }) => from.player !== player && to.player !== player);
      for (const each of tale.players) if (each.standIn === player) each.standIn = null;
      if (tale.first === player) tale.first = null;
    },
    chooseFirst: (tale, { player }) => amend(tale, { first: player ?? tale.players[0]!.id }),
    reorderSeats: (tale, { order }) => amend(tale, { players: order.map((id) => playerOf(tale, id)) }),
    setAttendance(tale, { away }) {
      for (const player of tale.players) {
        const absence = away.find((each) => each.player === player.id);
        player.away = absence !== undefined;
        player.standIn = absence?.standIn ?? null;
        if (absence && !absence.standIn) for (const owner of [...player.power]) returnDice(tale, player.id, owner, 1);
      }
    },
    setHouseRules: (tale, { plainOnes, oneSupport }) => amend(tale.houseRules, { plainOnes, oneSupport }),
    goToPhase: (tale) => amend(tale, { skipped: [] }),
    skipAnswer(tale, { player }) {
      if (!tale.skipped.includes(player)) tale.skipped.push(player);
    },
  },
};
