import { sitDown } from '../../../../test/support/table.ts';
import esdemere from '../index.ts';

export const ANA = [
  { type: 'addCharacter', character: 'ana', player: 'Ana', name: 'Isaude' },
  { type: 'setStats', character: 'ana', mind: 1, body: 4, spirit: 5 },
  { type: 'addFact', character: 'ana', fact: 'sword', kind: 'skill', name: 'Swordplay', points: 2 },
  { type: 'addFact', character: 'ana', fact: 'rapier', kind: 'equipment', name: 'A rapier', points: 1 },
  { type: 'addGoal', character: 'ana', goal: 'ship', text: 'Win back the ship' },
];

export const BEN = [
  { type: 'addCharacter', character: 'ben', player: 'Ben', name: 'Tomas' },
  { type: 'setStats', character: 'ben', mind: 5, body: 3, spirit: 2 },
];

export const city = (...actions) => sitDown(esdemere, ...ANA, ...BEN, ...actions);
export const episode = (...actions) => city(...actions, { type: 'beginEpisode' });

/** Opens a conflict between Isaude and a new opponent who has `points`. She brings 7 unless told otherwise. */
export function against(points, { arena = 'combat', facts = ['sword', 'rapier'], opponent = 'guard' } = {}) {
  return [
    { type: 'improviseOpponent', opponent, name: 'the guard', points },
    { type: 'openConflict', character: 'ana', against: opponent, stakes: 'Get through the gate' },
    { type: 'chooseArena', arena },
    { type: 'callFacts', facts },
  ];
}

export function turn(points, die, option) {
  return [{ type: 'wager', points }, { type: 'roll', die }, ...(option ? [{ type: 'choose', option }] : [])];
}

export const holding = (experience) => ({ type: 'correctExperience', character: 'ana', ...experience });
export const hurt = (damage, term, points = 1) => ({ type: 'takeDamage', character: 'ana', damage, term, points });
export const NEXT_EPISODE = [{ type: 'endEpisode' }, { type: 'beginEpisode' }];

export const ana = (table) => table.view.characters[0];
export const points = (table) => table.view.conflict.sides.map((side) => side.points);
export const preview = (table, action) => esdemere.preview(table.state, action);
