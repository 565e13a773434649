import { expect, test } from 'vitest';
import { FACES } from '../../../engine/dice.ts';
import geasa from '../index.ts';
import { against, bid, bidding, deal, does, inScene, lean, of, pass, roll, spend } from './moves.ts';

const turnTo = (player) => does('giveTurn', { player });

test('G15 the target is the spotlight’s Element, and stays fixed', () => {
  const game = bidding({ ana: 126666 }).play(spend('ben', 'ana', { kind: 'weakenElement', element: 'heart' }));
  expect([game.view.conflict.target, of(game, 'ana').elements.heart]).toEqual([3, 2]);
});

test('G15 a conflict needs another player, and is called off only before its first die', () => {
  expect(inScene().whyNot(against())).toMatch(/at least one/);
  expect(bidding().play(does('callOff')).view).toMatchObject({ step: 'scene', conflict: null });
  expect(bidding().play(bid('ana', 2)).whyNot(does('callOff'))).toMatch(/has to be finished/);
});

test('G16 turns go round, and a die counts by the target whoever bids it', () => {
  const game = bidding().play(bid('ana', 4));
  expect(game.whyNot(bid('cy', 3))).toMatch(/Ben’s turn/);
  expect(game.whyNot(bid('ben', 3))).toMatch(/no 3/);
  expect(game.play(bid('ben', 2), bid('cy', 3)).view.conflict).toMatchObject({
    successes: 2,
    failures: 1,
    turn: 'ana',
  });
});

test('G16 an outsider joins by getting the turn, which clears no passes', () => {
  const game = bidding({ dee: 123455 }).play(bid('ana', 2), pass('ben'), turnTo('dee'), pass('dee'));
  expect(game.view.conflict.turn).toBe('ana');
  expect(game.play(turnTo('cy'), pass('cy')).view.step).toBe('outcome');
});

test('G17 the spotlight’s 1 wins whatever the tally, and goes to the Fae whose power it was', () => {
  const game = bidding().play(
    deal('cy', 'ana'),
    bid('ana', 5),
    bid('ben', 5),
    bid('cy', 5),
    bid('ana', 1, { fae: 'cy' }),
  );
  expect(game.view.conflict).toMatchObject({ successes: 0, failures: 3, narrators: ['ana'] });
  expect(of(game, 'cy').power).toEqual([{ owner: 'ana', count: 1 }]);
});

test('G17 any other 1 is an ordinary die, as is the spotlight’s by the house rule', () => {
  const game = bidding();
  expect(game.whyNot(bid('ana', 1, { magic: false }))).toMatch(/house rule/);
  game.play(does('setHouseRules', { plainOnes: true }), bid('ana', 1, { magic: false }), bid('ben', 1));
  expect(game.view).toMatchObject({ step: 'bidding', conflict: { successes: 2 } });
});

test('G18 only a Support’s helpful dice count, once for each Person', () => {
  const game = bidding().play(does('refuseSupport', { player: 'ana', support: 'ana2' }), lean('ana', 136));
  expect(game.whyNot(lean('ben', 16))).toMatch(/for or against/);
  game.play(lean('ben', 16, 'against'), pass('cy'));
  expect(game.view).toMatchObject({ step: 'bidding', conflict: { successes: 2, failures: 1 } });
  expect(game.view.players.flatMap(({ power }) => power)).toEqual([]);
  expect(game.whyNot(lean('ana', 1))).toMatch(/already used/);
});

test('G18 by the house rule a conflict has one Support', () => {
  const game = bidding().play(does('setHouseRules', { oneSupport: true }), lean('ana', 1));
  expect(game.whyNot(lean('ben', 5, 'against'))).toMatch(/house rule/);
});

test('G18 a Support’s odds are those of every way that its dice can fall', () => {
  for (const [element, target] of Object.entries({ head: 4, heart: 3, life: 2 })) {
    const { state } = inScene().play(against('ben'), does('chooseElement', { element }));
    let rolls = [[]];
    for (const count of [1, 2, 3]) {
      rolls = rolls.flatMap((dice) => FACES.map((face) => [...dice, face]));
      for (const side of ['for', 'against']) {
        const helping = rolls.map((dice) => dice.filter((die) => die <= target === (side === 'for')).length);
        const { odds } = geasa.preview(state, lean('ben', '1'.repeat(count), side));
        expect(odds).toHaveLength(count + 1);
        for (const [n, { chance }] of odds.entries()) {
          expect(chance).toBeCloseTo(helping.filter((each) => each === n).length / rolls.length, 12);
        }
      }
    }
  }
});

test('G19 the bidding ends when the spotlight passes without being ahead', () => {
  const game = bidding().play(bid('ana', 2), bid('ben', 5), pass('cy'), pass('ana'));
  expect(game.view.step).toBe('outcome');
  expect(game.whyNot(bid('ben', 4))).toMatch(/bidding is over/);
});

test('G19 or when the spotlight is ahead, and all others have passed since the last die or Support', () => {
  const game = bidding().play(bid('ana', 2), pass('ben'), lean('cy', 1, 'against'), pass('ana'), pass('ben'));
  expect(game.view.step).toBe('bidding');
  expect(game.play(pass('cy')).view.step).toBe('outcome');
});

test('G19 the others can pass as one move, which stops at anyone who owes a roll', () => {
  const game = bidding({ cy: 134456 }).play(bid('ana', 2), does('giveBack', { fae: 'ana', person: 'cy', count: 1 }));
  expect(game.play(...game.console.othersPass).view.conflict.turn).toBe('cy');
  game.play(roll('cy', 2));
  expect(game.play(...game.console.othersPass).view.step).toBe('outcome');
});

test('G20 a tie goes to the other player with most failures, and the table picks among equals', () => {
  const level = bidding().play(
    bid('ana', 2),
    bid('ben', 5),
    bid('cy', 5),
    bid('ana', 2),
    pass('ben'),
    pass('cy'),
    pass('ana'),
  );
  expect(level.view.conflict).toMatchObject({ successes: 2, failures: 2, narrators: ['ben', 'cy'] });
  expect(level.whyNot(does('narrate'))).toMatch(/level/);
  expect(bidding().play(bid('ana', 2), pass('ben'), bid('cy', 5), pass('ana')).view.conflict.narrators).toEqual(['cy']);
});

test('G21 the spotlight re-rolls all but a magic 1, and the others only their failures', () => {
  const game = bidding().play(bid('ana', 2), bid('ben', 2), bid('cy', 5), bid('ana', 1), does('narrate'));
  expect(game.view.players.map(({ owes }) => owes)).toEqual([1, 0, 1]);
  expect(of(game, 'ben').pool).toEqual([1, 2, 4, 4, 5, 5]);
  expect(game.play(roll('cy', 6), roll('ana', 3)).view).toMatchObject({ step: 'scene', conflict: null });
});

test('a conflict recorded by its result changes only the pools that are typed, and a 6 goes to the Fae', () => {
  const game = bidding().play(bid('ana', 2), bid('ben', 5));
  game.play(does('recordConflict', { winner: 'ben', pools: [{ player: 'ana', dice: [1, 1, 3, 4, 5, 6] }] }));
  expect(game.view.step).toBe('scene');
  expect(game.view.players.map(({ pool }) => pool.join(''))).toEqual(['11345', '124455', '134455']);
  expect(of(game, 'ben').power).toEqual([{ owner: 'ana', count: 1 }]);
  expect(game.lines.at(-2).mark).toEqual({ result: 'lost' });
});
