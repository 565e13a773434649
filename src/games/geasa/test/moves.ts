import { sitDown } from '../../../../test/support/table.ts';
import geasa from '../index.ts';

const digits = (dice) => [...String(dice)].map(Number);

export const seat = (player) => ({ type: 'addPlayer', player, name: player[0].toUpperCase() + player.slice(1) });
export const elements = (player) => ({ type: 'setElements', player, head: 4, heart: 3, life: 2, loins: 2 });
export const support = (player, value, id = `${player}${value}`) => ({
  type: 'addSupport',
  player,
  support: id,
  name: `Support ${id}`,
  kind: 'skills',
  value,
});
export const deal = (fae, person) => ({ type: 'strikeDeal', fae, person, power: 'Speak with crows' });
export const roll = (player, dice, sixesTo) => ({ type: 'roll', player, dice: digits(dice), sixesTo });
export const bid = (player, die, more) => ({ type: 'bid', player, die, ...more });
export const pass = (player) => ({ type: 'passTurn', player });
export const lean = (player, dice, side) => ({
  type: 'useSupport',
  player,
  support: `${player}${digits(dice).length}`,
  dice: digits(dice),
  side,
});
export const spend = (fae, person, ...effects) => ({ type: 'spendPower', fae, person, effects });
export const does = (type, fields) => ({ type, ...fields });
export const against = (...players) => ({ type: 'openConflict', others: players.map((player) => ({ player })) });

/** Everyone has Head 4, Heart 3, Supports at 3, 2 and 1, and a deal with the next seat's Fae. */
export function characters(ids = ['ana', 'ben', 'cy']) {
  return [
    ...ids.flatMap((id) => [seat(id), elements(id), support(id, 3), support(id, 2), support(id, 1)]),
    ...ids.map((id, at) => deal(ids[(at + 1) % ids.length], id)),
  ];
}

/** The moves up to Ana's first scene, with these opening rolls. */
export function toScene(pools = {}) {
  const rolls = Object.entries({ ana: 122345, ben: 124455, cy: 134455, ...pools });
  return [
    ...characters(rolls.map(([id]) => id)),
    does('beginPlay'),
    ...rolls.map(([id, dice]) => roll(id, dice)),
    does('startScene'),
  ];
}

export const table = (...actions) => sitDown(geasa, ...actions);
export const inScene = (pools) => table(...toScene(pools));
/** Ana against Ben and Cy, at a target of 3. */
export const bidding = (pools) =>
  inScene(pools).play(against('ben', 'cy'), does('chooseElement', { element: 'heart' }));
export const of = (game, id) => game.view.players.find((player) => player.id === id);
