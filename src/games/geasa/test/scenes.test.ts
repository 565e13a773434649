import { expect, test } from 'vitest';
import geasa from '../index.ts';
import { bid, bidding, does, inScene, of, pass, seat } from './moves.ts';

test('G13 the spotlight goes round, and on from whoever is given it', () => {
  const game = inScene().play(does('endScene', { summary: 'The ferry sank' }), does('startScene', { spotlight: 'cy' }));
  game.play(does('endScene'));
  expect(game.view).toMatchObject({ next: 'ana', hint: 'Least spotlight so far: Ben.' });
  expect(of(game, 'ana').lastEnding).toBe('The ferry sank');
});

test('G13 a scene cannot end until its conflict has been narrated', () => {
  const game = bidding().play(bid('ana', 5), pass('ben'), pass('cy'), pass('ana'));
  expect(game.whyNot(does('endScene'))).toMatch(/Narrate the outcome/);
  expect(game.play(does('narrate', { narrator: 'cy' }), does('endScene')).view.step).toBe('between');
});

test('G14 an NPP passes for good on entering its own player’s scene', () => {
  const game = inScene();
  expect(game.whyNot(does('addNpp', { npp: 'n', name: 'Clerk', controller: 'ana' }))).toMatch(/spotlight/);
  game.play(does('addNpp', { npp: 'n', name: 'Clerk', controller: 'ben' }), does('endScene'), does('startScene'));
  expect(game.whyNot(does('enterNpp', { npp: 'n' }))).toMatch(/another player/);
  game.play(does('enterNpp', { npp: 'n', controller: 'ana' }));
  expect(game.whyNot(does('enterNpp', { npp: 'n', controller: 'cy' }))).toMatch(/stays with Ana/);
});

test('G14 an NPP cannot go to a player who is not in play', () => {
  const game = inScene().play(seat('dee'));
  expect(game.whyNot(does('addNpp', { npp: 'n', name: 'Clerk', controller: 'dee' }))).toMatch(/not in play/);
});

test('G27 the tale ends between scenes, and the epilogue settles Goals and wants', () => {
  const game = inScene().play(does('addGoal', { player: 'ana', goal: 'g', text: 'Keep the shop' }));
  expect(game.whyNot(does('endTale'))).toMatch(/between scenes/);
  game.play(does('endScene'), does('endTale'), does('settleGoal', { player: 'ana', goal: 'g', fate: 'won' }));
  game.play(does('settleWant', { fae: 'ana', fate: 'lost' }), does('closeStory', { player: 'ana', text: 'She slept' }));
  expect(of(game, 'ana')).toMatchObject({ goals: [{ fate: 'won' }], fae: { fate: 'lost' }, closing: 'She slept' });
  expect(geasa.standing(game.state).map(({ title }) => title)).not.toContain('Open Goals');
  expect(game.play(does('resumeTale')).view.step).toBe('between');
});
