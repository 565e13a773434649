import { expect, test } from 'vitest';
import { FAE_NAMES, NATURES, POWERS, WANTS, WEAKNESSES } from '../content/ideas/fae.ts';
import { GOALS, PERSON_NAMES, STORIES, SUPPORTS } from '../content/ideas/persons.ts';
import { GEIS_IDEAS, SETTINGS } from '../content/ideas/play.ts';
import geasa from '../index.ts';
import {
  against,
  bidding,
  characters,
  deal,
  does,
  elements,
  inScene,
  of,
  seat,
  spend,
  support,
  table,
} from './moves.ts';

const nextScene = [does('endScene'), does('startScene')];
const goal = (player, id) => does('addGoal', { player, goal: id, text: `Goal ${id}` });

test('G1 the table seats eight, and rounds start at The First', () => {
  const game = table(...characters([...'abcdefgh']), does('chooseFirst', { player: 'c' }));
  expect(game.whyNot(seat('ivy'))).toMatch(/eight at most/);
  expect(game.play(does('beginPlay'), does('startScene')).view.spotlight).toBe('c');
});

test('G1 a player without Elements is skipped, and owes six dice on getting them', () => {
  const game = inScene().play(seat('dee'), ...nextScene, ...nextScene, ...nextScene);
  expect(game.view.spotlight).toBe('ana');
  expect(game.whyNot(against('dee'))).toMatch(/not in play/);
  expect(of(game.play(elements('dee')), 'dee').owes).toBe(6);
});

test('G1 a player who is away is skipped, and a stand-in runs their Fae and NPPs', () => {
  const game = inScene({ ana: 122366 }).play(does('addNpp', { npp: 'n', name: 'Clerk', controller: 'ben' }));
  game.play(does('setAttendance', { away: [{ player: 'ben', standIn: 'cy' }] }));
  game.play(spend('ben', 'ana', { kind: 'geis', geis: 'g' }));
  game.play(does('openConflict', { others: [{ player: 'cy', npp: 'n' }] }), does('callOff'), ...nextScene);
  expect(game.view.spotlight).toBe('cy');
  expect(game.play(does('setAttendance', { away: [] })).view.npps[0].runner).toBe('ben');
});

test('G1 without a stand-in, the Fae of a player who is away gives its dice back', () => {
  const game = inScene({ ana: 122366 }).play(does('setAttendance', { away: [{ player: 'ben' }] }));
  expect([of(game, 'ben').power, of(game, 'ana').owes]).toEqual([[], 2]);
  expect(bidding().whyNot(does('setAttendance', { away: [{ player: 'ben' }] }))).toMatch(/in this conflict/);
});

test('G1 seats are reordered between scenes', () => {
  const reorder = does('reorderSeats', { order: ['ana', 'cy', 'ben'] });
  const game = inScene();
  expect(game.whyNot(reorder)).toMatch(/between scenes/);
  expect(game.play(does('endScene'), reorder, does('startScene')).view.spotlight).toBe('cy');
});

test('G2 the phase guides the table, and any answer can be given in any phase', () => {
  const game = table(seat('ana'), seat('ben'), does('goToPhase', { phase: 'stories' }));
  expect(game.view).toMatchObject({ phase: 'stories', asking: 'ana' });
  game.play(deal('ben', 'ana'), elements('ben'), does('describePerson', { player: 'ana', name: 'Marit' }));
  expect(game.view.asking).toBe('ben');
  expect(game.play(does('skipAnswer', { player: 'ben' })).view.asking).toBeNull();
});

test('G3 Elements are 4, 3, 2 and 2 in any order', () => {
  const game = table(seat('ana'), { ...elements('ana'), head: 2, loins: 4 });
  expect(of(game, 'ana').elements).toEqual({ head: 2, heart: 3, life: 2, loins: 4 });
  expect(game.whyNot({ ...elements('ana'), life: 3 })).toMatch(/4, 3, 2 and 2/);
});

test('G4 Goals go round the table one at a time', () => {
  const game = table(seat('ana'), seat('ben'), does('goToPhase', { phase: 'goals' }));
  const asked = [...'abcdef'].map((id) => {
    const { asking } = game.view;
    game.play(goal(asking, id));
    return asking;
  });
  expect([...asked, game.view.asking]).toEqual(['ana', 'ben', 'ana', 'ben', 'ana', 'ben', null]);
});

test('G4 a link ties two players together, and goes with its Goal', () => {
  const game = table(seat('ana'), seat('ben'), seat('cy'), goal('ana', 'g'));
  const from = { kind: 'goal', player: 'ana', id: 'g' };
  expect(game.whyNot(does('addLink', { from, to: { kind: 'person', player: 'ana' }, as: 'ally' }))).toMatch(/another/);
  game.play(does('addLink', { from, to: { kind: 'person', player: 'ben' }, as: 'obstacle' }));
  expect(game.view.untied).toEqual(['cy']);
  expect(game.play(does('removeGoal', { player: 'ana', goal: 'g' })).view.links).toEqual([]);
});

test('G5 a Person has one Support at 3, two at 2 and three at 1', () => {
  const game = table(seat('ana'), ...[1, 2, 3, 1, 2, 1].map((value, at) => support('ana', value, `s${at}`)));
  for (const value of [0, 1, 2, 3, 4]) expect(game.whyNot(support('ana', value))).toMatch(/no free slot/);
});

test('G6 a Fae answers three questions, one at a time if need be', () => {
  const game = table(seat('ana'), does('describeFae', { player: 'ana', who: 'A sprite', want: 'Rain' }));
  game.play(does('describeFae', { player: 'ana', weakness: 'Bells' }));
  expect(of(game, 'ana').fae).toMatchObject({ who: 'A sprite', want: 'Rain', weakness: 'Bells' });
});

test('G7 a deal is with another player’s Person, once for each pair, and at any time', () => {
  const game = bidding();
  expect(game.whyNot(deal('ana', 'ana'))).toMatch(/never deals/);
  expect(game.whyNot(deal('ben', 'ana'))).toMatch(/already has a deal/);
  game.play(deal('cy', 'ana'));
  expect(of(game, 'ana').debts.map(({ fae }) => fae)).toEqual(['ben', 'cy']);
  expect(of(game, 'cy').power).toEqual([]);
});

test('G8 play begins once two players have Elements, and points out what is missing', () => {
  const game = table(seat('ana'), seat('ben'), elements('ana'));
  expect(game.whyNot(does('beginPlay'))).toMatch(/two players/);
  game.play(elements('ben'), does('beginPlay'), support('ana', 3));
  expect(of(game, 'ben').missing).toMatch(/Goals, Supports/);
});

test('G8 a Support slot stays used after its Support is gone', () => {
  const game = inScene().play(does('correctSupport', { player: 'ana', support: 'ana3', value: 0 }));
  expect(game.whyNot(support('ana', 3, 'another'))).toMatch(/no free slot/);
});

test('G28 every table of ideas has 36 different entries', () => {
  const tables = [PERSON_NAMES, STORIES, GOALS, SUPPORTS, FAE_NAMES, NATURES, WANTS, WEAKNESSES, POWERS, SETTINGS];
  for (const ideas of [...tables, ...Object.values(GEIS_IDEAS)]) {
    expect([ideas.length, new Set(ideas).size], ideas[0]).toEqual([36, 36]);
  }
});

test('a phone writes only its own player’s words and set-up choices', () => {
  const may = (action) => geasa.seatMay(bidding().state, 'ana', action);
  expect([elements('ana'), goal('ana', 'g'), support('ana', 1)].map(may)).toEqual([true, true, true]);
  const forbidden = [
    goal('ben', 'g'),
    deal('ana', 'ben'),
    ...['bid', 'roll', 'passTurn', 'correctDice', 'correctElements', 'correctSupport', 'removePlayer'].map((type) =>
      does(type, { player: 'ana' }),
    ),
  ];
  expect(forbidden.filter(may)).toEqual([]);
});
