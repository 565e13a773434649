import { byId } from '../../../engine/things.ts';
import type { Context, Opponent, Stats } from '../state.ts';
import { inConflict, itemTaken, opponentOf, personOf, taken, unknown, without } from './find.ts';
import type { Effects, Refusals } from './find.ts';

// A refusal can show on the TV, so none of these names an opponent.

function whyNotNew(city: Context, { opponent }: { opponent: string }): string | undefined {
  return personOf(city, opponent) && taken(opponent);
}

function whyNotKnown(city: Context, { opponent }: { opponent: string }): string | null {
  return byId(city.opponents, opponent) ? null : unknown('opponent', opponent);
}

export const rosterChecks: Refusals = {
  addOpponent: whyNotNew,
  improviseOpponent: whyNotNew,
  keepOpponent: (city, action) =>
    whyNotKnown(city, action) || (!opponentOf(city, action.opponent).passing && 'That opponent is staying already.'),
  describeOpponent: whyNotKnown,
  setOpponentStats: whyNotKnown,
  addOpponentFact: (city, action) =>
    whyNotKnown(city, action) || itemTaken(opponentOf(city, action.opponent), action.fact),
  removeOpponent: (city, action) =>
    whyNotKnown(city, action) ||
    (inConflict(city, action.opponent) && 'That opponent is in a conflict. Finish it first.'),
};

function newOpponent(id: string, name: string | undefined, stats: Stats): Opponent {
  return { id, name: name || 'The Stranger', notes: '', stats, facts: [], met: false, passing: false };
}

export const rosterChanges: Effects = {
  prepare(city, { episode = city.episode, notes }) {
    city.episodes[episode - 1]!.notes = notes;
  },
  addOpponent(city, { opponent, name, mind, body, spirit, notes = '' }) {
    city.opponents.push({ ...newOpponent(opponent, name, { mind, body, spirit }), notes });
  },
  improviseOpponent(city, { opponent, name, points }) {
    city.opponents.push({
      ...newOpponent(opponent, name, { mind: points, body: points, spirit: points }),
      passing: true,
    });
  },
  keepOpponent(city, { opponent }) {
    opponentOf(city, opponent).passing = false;
  },
  describeOpponent(city, action) {
    const opponent = opponentOf(city, action.opponent);
    opponent.name = action.name ?? opponent.name;
    opponent.notes = action.notes ?? opponent.notes;
  },
  setOpponentStats(city, { opponent, mind, body, spirit }) {
    opponentOf(city, opponent).stats = { mind, body, spirit };
  },
  addOpponentFact(city, { opponent, fact, name, points }) {
    opponentOf(city, opponent).facts.push({ id: fact, name: name || 'An advantage', points });
  },
  removeOpponent(city, { opponent }) {
    city.opponents = without(city.opponents, opponent);
  },
};
