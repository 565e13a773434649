import { expect, test } from 'vitest';
import { randomPlayer } from '../../../../test/support/random-player.ts';
import { sum } from '../../../engine/dice.ts';
import { controls } from '../screens/controls.ts';
import {
  against,
  bid,
  bidding,
  characters,
  deal,
  does,
  elements,
  inScene,
  lean,
  of,
  pass,
  roll,
  seat,
  spend,
  table,
  toScene,
} from './moves.ts';

test('G9 each Person has six dice at every moment of random play', () => {
  const steps = new Set();
  for (let seed = 1; seed <= 8; seed++) {
    const nextMove = randomPlayer(controls, seed);
    const game = table(...toScene(seed % 2 ? {} : { dee: 123466, eli: 115566 }));
    for (let turn = 0; turn < 400; turn++) {
      const { players, step } = game.play(nextMove(game.console).action).view;
      steps.add(step);
      for (const { id, elements, pool, bids, owes, debts } of players) {
        const held = sum(players.flatMap(({ power }) => power.map(({ owner, count }) => (owner === id ? count : 0))));
        expect(pool.length + bids.length + owes + held, `seed ${seed}, turn ${turn}, ${id}`).toBe(elements ? 6 : 0);
        expect(owes).toBeGreaterThanOrEqual(0);
        if (debts.length) expect(pool).not.toContain(6);
      }
    }
  }
  expect([...steps].sort()).toEqual(['between', 'bidding', 'element', 'epilogue', 'outcome', 'reroll', 'scene']);
});

test('G9 a correction keeps six dice, counting those that are bid or held', () => {
  const game = bidding({ ana: 122346 }).play(bid('ana', 2));
  expect(game.whyNot(does('correctDice', { player: 'ana', pool: [1, 1, 1, 1, 1] }))).toMatch(/six dice/);
  game.play(does('correctDice', { player: 'ana', pool: [5, 6], held: { ben: 2 } }));
  expect(of(game, 'ana')).toMatchObject({ pool: [5], bids: [2], held: 3, owes: 1 });
  expect(game.lines.at(-1).kind).toBe('correction');
});

test('G10 a 6 goes to the oldest deal, or to the Fae that the table picks', () => {
  const game = table(...characters(), deal('cy', 'ana'), does('beginPlay'));
  expect(game.whyNot(roll('ana', 123466, ['cy']))).toMatch(/one Fae for each 6/);
  game.play(
    roll('ana', 123466, ['cy', 'ben']),
    does('giveBack', { fae: 'cy', person: 'ana', count: 1 }),
    roll('ana', 6),
  );
  expect([of(game, 'ben').power, of(game, 'cy').power]).toEqual([[{ owner: 'ana', count: 2 }], []]);
});

test('G10 with no deal a 6 stays in the pool, until a Fae strikes one', () => {
  const game = inScene().play(seat('dee'), elements('dee'), roll('dee', 123466));
  expect(of(game, 'dee').pool).toEqual([1, 2, 3, 4, 6, 6]);
  expect(of(game.play(deal('ana', 'dee')), 'ana').power).toEqual([{ owner: 'dee', count: 2 }]);
});

test('G11 Power is the dice that a Fae holds, each with its owner', () => {
  const game = table(...characters(), deal('ben', 'cy'), does('beginPlay'));
  game.play(roll('cy', 123456, ['ben']), roll('ana', 123466));
  expect(of(game, 'ben').power).toEqual([
    { owner: 'ana', count: 2 },
    { owner: 'cy', count: 1 },
  ]);
});

test('G12 an owed roll stops only its own player, and stays owed when the table moves on', () => {
  const game = table(...characters(), does('beginPlay'), roll('cy', 123455));
  expect(game.view.step).toBe('opening');
  expect(game.whyNot(roll('ana', 123))).toMatch(/6 dice, not 3/);
  game.play(does('startScene'), against('cy'), does('chooseElement', { element: 'head' }));
  for (const move of [bid('ana', 2), pass('ana'), lean('ana', 1)]) expect(game.whyNot(move)).toMatch(/to roll first/);
  expect(game.play(roll('ana', 222222), bid('ana', 2)).view.conflict.successes).toBe(1);
});

test('G12 a later session lays the dice out as recorded, or rolls the pools afresh', () => {
  const game = inScene({ ana: 122366 }).play(does('openEvening'));
  expect([game.view.layingOut, of(game, 'ana').pool]).toEqual([true, [1, 2, 2, 3]]);
  game.play(does('openEvening', { afresh: true }), roll('ben', 111111));
  expect([game.view.layingOut, of(game, 'ana').owes, of(game, 'ana').held]).toEqual([true, 4, 2]);
  expect(game.play(spend('ben', 'ana', { kind: 'geis', geis: 'g' })).view.layingOut).toBe(false);
});
