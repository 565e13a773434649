import { expect, test } from 'vitest';
import { against, ana, episode, points, turn } from './city.ts';

const spent = (theirs, arena = 'combat') => {
  const table = episode().play(...against(theirs, { arena }));
  return table.play(...turn(points(table)[0], 1));
};

const rivals = () =>
  episode().play(
    { type: 'openConflict', character: 'ben', against: 'ana' },
    { type: 'chooseArena', arena: 'combat' },
    { type: 'callFacts', theirFacts: ['sword'] },
  );

test('E10 an opponent at zero loses', () => {
  const table = episode().play(...against(2), ...turn(7, 4, 2));
  expect(table.view).toMatchObject({ step: 'experience', conflict: { ending: { winner: 0 } } });
  expect(points(table)).toEqual([7, 0]);
});

test.each([
  ['combat', 'spirit', 5, 'challenging'],
  ['debate', 'body', 4, 'challenging'],
  ['seduction', 'mind', 1, 'difficult'],
])('E10 reserves in %s are %s', (arena, stat, reserve, difficulty) => {
  expect(spent(4, arena).view.conflict).toMatchObject({ reserve: { stat, points: reserve }, next: { difficulty } });
});

test('E10 reserves are set against the points that the opponent has left', () => {
  const table = episode().play(...against(9), ...turn(6, 6, 2), ...turn(7, 1));
  expect(table.view.conflict.next.difficulty).toBe('routine');
  expect(table.play({ type: 'overrule', difficulty: 'difficult' }).view.conflict.next.difficulty).toBe('difficult');
});

test.each([
  [1, 1, 0, 6],
  [3, 1, 0, 4],
  [4, 0, 1, 3],
  [6, 0, 3, 3],
])('E10 a %i on reserves ends it, with the first option’s experience', (die, winner, positive, negative) => {
  const table = spent(5).play({ type: 'callReserves', die });
  expect(table.view.conflict.ending.winner).toBe(winner);
  expect(ana(table)).toMatchObject({ positive, negative });
  expect(table.whyNot({ type: 'callReserves', die })).not.toBeNull();
});

test('E10 a player concedes before a wager or at zero, but not once the wager is down', () => {
  expect(spent(5).play({ type: 'concede' }).view.conflict.ending).toEqual({ winner: 1, how: 'conceded' });
  const table = episode().play(...against(5));
  expect(table.whyNot({ type: 'concede' })).toBeNull();
  expect(table.whyNot({ type: 'callReserves', die: 6 })).toMatch(/down to zero/);
  expect(table.play({ type: 'wager', points: 1 }).whyNot({ type: 'concede' })).toMatch(/before a wager/);
});

test('E11 turns alternate from the starter, each with their own difficulty', () => {
  const table = rivals();
  expect(table.view.conflict).toMatchObject({ turn: 0, next: { difficulty: 'difficult' } });
  expect(table.play(...turn(1, 4, 1)).view.conflict).toMatchObject({ turn: 1, next: { difficulty: 'routine' } });
  expect(table.play(...turn(1, 4, 1)).view.conflict.turn).toBe(0);
  expect(table.view.conflict.sides).toMatchObject([{ negative: 1 }, { positive: 1 }]);
});

test('E11 whoever falls to zero has their own reserves, by their own roll or the other’s', () => {
  const mine = { turn: 0, reserve: { stat: 'spirit', points: 2 } };
  expect(rivals().play(...turn(3, 1)).view.conflict).toMatchObject(mine);
  expect(rivals().play(...turn(1, 5, 1), ...turn(3, 6, 2)).view.conflict).toMatchObject(mine);

  const table = rivals().play(...turn(1, 5, 1), ...turn(6, 1), { type: 'callReserves', die: 3 });
  expect(table.view.characters).toMatchObject([
    { won: 1, positive: 1, negative: 3 },
    { lost: 1, positive: 1, negative: 0 },
  ]);
});

test('E11 either player may concede', () => {
  expect(rivals().play({ type: 'concede', character: 'ana' }).view.conflict.ending.winner).toBe(0);
});
