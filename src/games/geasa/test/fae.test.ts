import { expect, test } from 'vitest';
import { geisSentence } from '../content/geis.ts';
import { against, bid, bidding, deal, does, inScene, of, roll, spend } from './moves.ts';

const GEIS = { kind: 'geis', geis: 'g' };
const WITHER = { kind: 'weakenSupport', support: 'ana1' };
const PUPPET = { kind: 'puppet' };
const DRAIN = { kind: 'weakenElement', element: 'life' };
const owned = () => inScene({ ana: 666666 });

test.each([
  [1, [GEIS]],
  [2, [WITHER]],
  [3, [PUPPET]],
  [4, [DRAIN]],
  [3, [GEIS, WITHER]],
  [5, [PUPPET, DRAIN]],
  [6, [WITHER, PUPPET, DRAIN]],
])('G22 %i Power buys %j', (cost, effects) => {
  expect(of(owned().play(spend('ben', 'ana', ...effects)), 'ana').owes).toBe(cost);
});

test('G22 a Support at zero is gone, an Element stays at 1, and Power needs a deal', () => {
  const game = owned().play(spend('ben', 'ana', WITHER, DRAIN), roll('ana', 66666));
  expect(of(game, 'ana').supports.map(({ id }) => id)).toEqual(['ana3', 'ana2']);
  expect(game.whyNot(spend('ben', 'ana', WITHER))).toMatch(/gone for good/);
  expect(game.whyNot(spend('ben', 'ana', DRAIN))).toMatch(/no lower/);
  expect(game.whyNot(spend('ben', 'ana', PUPPET, PUPPET))).toMatch(/different/);
  expect(game.whyNot(spend('ben', 'cy', PUPPET))).toMatch(/no deal/);
});

test('G23 the victim’s dice are spent first, unless the Fae picks', () => {
  const shared = () =>
    inScene({ ana: 123666 }).play(
      deal('ben', 'cy'),
      does('correctDice', { player: 'cy', pool: [1, 2, 3, 4], held: { ben: 2 } }),
    );
  const owing = (game) => game.view.players.map(({ owes }) => owes);
  expect(owing(shared().play(spend('ben', 'cy', PUPPET)))).toEqual([1, 0, 2]);
  expect(owing(shared().play({ ...spend('ben', 'cy', PUPPET), dice: { ana: 3 } }))).toEqual([3, 0, 0]);
  expect(shared().whyNot({ ...spend('ben', 'cy', PUPPET), dice: { cy: 3 } })).toMatch(/holds 2/);
});

test('G23 dice that come back during the bidding can be bid', () => {
  const game = bidding({ ana: 555556 }).play(spend('ben', 'ana', GEIS), roll('ana', 2), bid('ana', 2));
  expect(game.view.conflict.successes).toBe(1);
});

test('G24 a Fae gives dice back for nothing', () => {
  const game = owned().play(does('giveBack', { fae: 'ben', person: 'ana', count: 2 }));
  expect(of(game, 'ana')).toMatchObject({ owes: 2, held: 4, geasa: [] });
  expect(game.whyNot(does('giveBack', { fae: 'ben', person: 'ana', count: 5 }))).toMatch(/holds 4/);
});

test('G25 a Geis is unfinished without a way out, is broken once, and is lifted', () => {
  const game = owned().play(spend('ben', 'ana', GEIS), does('breakGeis', { geis: 'g' }));
  expect(of(game, 'ana').geasa).toMatchObject([{ unfinished: true, broken: true }]);
  expect(game.whyNot(does('breakGeis', { geis: 'g' }))).toMatch(/already broken/);
  expect(of(game.play(does('rewordGeis', { geis: 'g', until: 'dawn' })), 'ana').geasa[0].unfinished).toBe(false);
  expect(of(game.play(does('liftGeis', { geis: 'g' })), 'ana').geasa).toEqual([]);
});

test.each([
  [['elementsAtTwo'], [2, 2, 2, 2]],
  [['strictlyUnder'], [3, 2, 0, 1]],
  [
    ['strictlyUnder', 'strictlyUnder'],
    [3, 2, 0, 1],
  ],
  [
    ['elementsAtTwo', 'strictlyUnder'],
    [1, 1, 1, 1],
  ],
])('G25 broken Geasa of %j make the targets %j', (mechanics, targets) => {
  const game = owned().play(spend('ben', 'ana', DRAIN), against('ben'));
  const offered = () => game.view.conflict.targets.map(({ target }) => target);
  game.play(...mechanics.map((mechanic, at) => spend('ben', 'ana', { kind: 'geis', geis: `g${at}`, mechanic })));
  expect(offered()).toEqual([4, 3, 1, 2]);
  game.play(...mechanics.map((_, at) => does('breakGeis', { geis: `g${at}` })));
  expect(offered()).toEqual(targets);
  const { elements, cursed } = of(game, 'ana');
  expect(Object.values({ ...elements, ...cursed })).toEqual(targets);
});

test('G25 a Geis reads back as one sentence, with or without its joining words', () => {
  const words = { form: 'cant', action: 'You can’t sit.', when: 'when it rains', penalty: 'you bray', until: 'dawn' };
  expect(geisSentence({ ...words, mechanic: null })).toBe('You can’t sit when it rains, or else you bray until dawn.');
  expect(geisSentence({ ...words, when: '', penalty: '', mechanic: 'elementsAtTwo' })).toBe(
    'You can’t sit, or else every Element counts as 2 until dawn.',
  );
});

test('G26 demands and weaknesses are logged and move no dice, and distraction ends with the scene', () => {
  const game = owned().play(does('demand', { fae: 'ben', person: 'ana', obeyed: false, text: 'Kneel' }));
  expect(game.lines.at(-1).text).toBe('Ben’s Fae whispered to Ana: “Kneel.” Ana refused.');
  game.play(does('setDistracted', { fae: 'ben', distracted: true }));
  expect(of(game, 'ben')).toMatchObject({ fae: { distracted: true }, power: [{ count: 6 }] });
  expect(of(game.play(does('endScene')), 'ben').fae.distracted).toBe(false);
});
