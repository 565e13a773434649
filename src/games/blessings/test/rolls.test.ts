import { expect, test } from 'vitest';
import { sum } from '../../../engine/dice.ts';
import game from '../index.ts';
import { keep, luck, pool, setLuck, story, tale, troll } from './support.ts';

const roll = (dice, more) => ({ type: 'roll', fairy: 'sloe', dice, ...more });

test('B4 the pool is 3 dice and 1 for each relevant blessing', () => {
  const table = tale('mortal');
  expect(pool(table, { fairy: 'sloe', blessings: ['Hardy'] }).dice).toBe(4);
  expect(pool(table, { fairy: 'pipit', blessings: ['Nimble', 'Alert', 'Cunning'] }).dice).toBe(6);
  expect(table.whyNot(roll([1, 2, 3], { blessings: ['Hardy'] }))).toBe('This pool has 4 dice, not 3.');
  expect(table.whyNot(roll([1, 2, 3, 4], { blessings: ['Wise'] }))).toBe('Sloe does not have the blessing Wise.');
  expect(table.whyNot(roll([1, 2, 3, 4], { blessings: ['Hardy', 'Hardy'] }))).toMatch(/twice/);
});

test('B4 Fortune buys dice, and is gone even if the roll fails', () => {
  const table = tale('mortal', setLuck('sloe', 2, 0));
  expect(table.whyNot(roll([1, 1, 1, 1, 1, 1], { fortune: 3 }))).toBe('Sloe has 2 Fortune, and cannot spend 3.');
  expect(luck(table.play(roll([1, 1, 1, 1, 1], { fortune: 2 })), 'sloe')).toEqual([0, 0]);
});

test('B4 more Misfortune than Fortune costs a die, judged before Fortune is spent', () => {
  expect(pool(tale('mortal', setLuck('sloe', 1, 2)), { fairy: 'sloe' }).dice).toBe(2);
  expect(pool(tale('mortal', setLuck('sloe', 2, 2)), { fairy: 'sloe', fortune: 2 }).dice).toBe(5);
});

test('B5 the kept dice must make 7, and the rest are effect', () => {
  const table = tale('mortal', roll([4, 3, 2]));
  expect(table.whyNot({ type: 'keep', dice: [4, 2] })).toMatch(/make 6, and the effort must reach 7/);
  expect(table.whyNot({ type: 'keep', dice: [4, 4] })).toMatch(/Only dice that were rolled/);
  expect(table.whyNot({ type: 'endScene' })).toBe('Sloe must first choose which dice to keep.');
  expect(table.play(keep).view.roll.keep).toMatchObject({ kept: [4, 3], effort: 7, effect: 1 });
});

test('B5 effect 0 is a success, and a failure has no effect dice', () => {
  const table = tale('mortal', roll([3, 3, 1]), keep);
  expect(table.view.roll.keep.effect).toBe(0);
  expect(table.lines.at(-1).mark).toEqual({ result: 'won' });
  table.play(roll([6, 1, 1], { difficulty: 9 }));
  expect(table.view).toMatchObject({ step: 'acting', roll: { failed: true, keep: null } });
  expect(table.lines.at(-1).mark).toEqual({ result: 'lost' });
  expect(luck(table, 'sloe')).toEqual([0, 0]);
});

test('B5 the preview shows the working, and odds that add up in a few bands', () => {
  const table = tale('mortal', setLuck('sloe', 17, 0));
  const plain = game.preview(table.state, roll([]));
  expect(plain.odds[0]).toEqual({ label: 'Fails', chance: 20 / 216, good: false });
  const huge = game.preview(table.state, roll([], { blessings: ['Brave'], fortune: 16, difficulty: 40 }));
  expect(huge.lines.map(({ value }) => value)).toEqual(['3', '+1', '+16']);
  expect(huge.odds).toHaveLength(6);
  expect(sum(huge.odds.map(({ chance }) => chance))).toBeCloseTo(1, 12);
});

test('B6 spare 6s and 1s bring luck, and the player may keep otherwise than proposed', () => {
  const rolled = () => tale('mortal', roll([6, 5, 4, 1], { blessings: ['Brave'], difficulty: 9 }));
  expect(rolled().view.roll.choices).toMatchObject([
    { kept: [5, 4], effect: 2, fortune: 1, misfortune: 1 },
    { kept: [5, 4, 1], effect: 1, fortune: 1, misfortune: 0 },
  ]);
  expect(luck(rolled().play(keep), 'sloe')).toEqual([1, 1]);
  expect(luck(rolled().play({ type: 'keep', dice: [1, 4, 5] }), 'sloe')).toEqual([1, 0]);
  expect(luck(rolled().play({ type: 'keep', dice: [6, 5] }), 'sloe')).toEqual([0, 1]);
});

test('misheard dice are corrected before the keep, even into a failure', () => {
  const table = tale('mortal', roll([6, 6, 6]), { type: 'correctDice', dice: [1, 2, 3] });
  expect(table.lines.slice(-2)).toMatchObject([{ kind: 'correction' }, { mark: { result: 'lost' } }]);
  expect(table.view.step).toBe('acting');
});

test('B8 an opponent’s Rating is the difficulty, and runs from 6 to 18 in threes', () => {
  const table = tale('mortal', troll);
  const against = (rating) => pool(table, { fairy: 'sloe', against: 'troll', rating }).against;
  expect(['body', 'mind', 'magic'].map(against)).toEqual([15, 6, 12]);
  expect(table.whyNot(roll([1, 2, 3], { against: 'troll' }))).toMatch(/which of the opponent’s Ratings/);
  const odd = { ...troll, challenge: 'odd', ratings: { ...troll.ratings, mind: 7 } };
  expect(table.whyNot(odd)).toBe('“ratings.mind” must be 6, 9, 12, 15 or 18.');
});

test('B8 effect is damage unless the roll only resists, and a full track ends the fight', () => {
  const blow = (more) => [roll([6, 3, 3], { against: 'troll', rating: 'mind', ...more }), keep];
  const table = tale('mortal', troll, ...blow(), ...blow({ resist: true }));
  expect(table.view.challenges).toMatchObject([{ marked: 2, track: 4 }]);
  expect(table.play(...blow()).view.challenges).toEqual([]);
  expect(story(table).at(-1)).toBe('Sloe matched wits with the troll, and the troll was overcome.');
});

test('B8 a task takes its set amount of effect, and a hidden one must be revealed first', () => {
  const table = tale('mortal', { type: 'addTask', challenge: 'gate', difficulty: 5, track: 3, hidden: true });
  const work = roll([5, 2, 2], { against: 'gate' });
  expect(table.whyNot(work)).toMatch(/still hidden/);
  table.play({ type: 'reveal', challenge: 'gate' }, work, keep);
  expect(table.whyNot({ type: 'correctChallenge', challenge: 'gate', track: 2 })).toMatch(/nothing of the track/);
  expect(table.play(work, keep).view.roll.progress).toMatchObject({ marked: 3, track: 3, finished: 'Done' });
});
