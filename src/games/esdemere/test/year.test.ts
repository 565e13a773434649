import { expect, test } from 'vitest';
import esdemere from '../index.ts';
import { hourAt } from '../screens/parts/hour.ts';
import { against, ana, city, episode, hurt, NEXT_EPISODE, preview, turn } from './city.ts';

const MINUTE = 60_000;
const chapters = (table) => table.lines.flatMap(({ mark }) => mark?.chapter ?? []);
const FACTOR = [
  { type: 'addOpponent', opponent: 'factor', name: 'The factor', mind: 7, body: 2, spirit: 3, notes: 'A forger' },
  { type: 'addOpponentFact', opponent: 'factor', fact: 'cane', name: 'A cane', points: 1 },
  { type: 'addOpponentFact', opponent: 'factor', fact: 'poison', name: 'Poison', points: 4 },
];

test('E3 a year is ten episodes, each a chapter at its festival', () => {
  const table = episode();
  for (let next = 2; next <= 10; next++) table.play(...NEXT_EPISODE);
  const order = [
    'New Year',
    'Mother',
    'Wirrol',
    'Fleet',
    'Beltram',
    'Solstice',
    'Carnival',
    'Hollerid',
    'Storm',
    'Masked',
  ];
  expect(chapters(table)).toEqual(order.map((name) => expect.stringContaining(name)));
  expect(table.play({ type: 'endEpisode' }).whyNot({ type: 'beginEpisode' })).toMatch(/a year has ten/);
});

test('E3 the clock warns, and never ends an episode', () => {
  const table = episode();
  const after = (minutes) => hourAt(table.view.clock, table.now + minutes * MINUTE);
  expect(after(0.25)).toMatchObject({ words: '60 minutes left', warning: false, changesIn: 45_000 });
  expect(after(50)).toMatchObject({ words: '10 minutes left', warning: true });
  expect(after(60).words).toBe('The hour is up');
  expect(after(65).words).toBe('5 minutes over');
  expect(after(5000).changesIn).toBeNull();
  table.now += 90 * MINUTE;
  expect(table.play(...against(5)).view.step).toBe('wager');
});

test('E3 the clock can be stopped, started and set', () => {
  const table = episode();
  const later = (minutes, ...actions) => {
    table.now += minutes * MINUTE;
    return hourAt(table.play(...actions).view.clock, table.now).words;
  };
  later(20, { type: 'setClock', running: false });
  expect(later(30)).toBe('40 minutes left, stopped');
  later(0, { type: 'setClock', running: true });
  expect(later(5)).toBe('35 minutes left');
  expect(later(0, { type: 'setClock', minutes: 59 })).toBe('1 minute left');
});

test('E4 an opponent is hidden until they enter a conflict, and a fact until it is called', () => {
  const table = episode({ type: 'prepare', notes: 'The gate is a trap' }, ...FACTOR);
  const seen = () => JSON.stringify([table.view, esdemere.views.sheets(table.state), esdemere.cast(table.state)]);
  expect(JSON.stringify(table.console)).toMatch(/The factor.*A forger.*Poison.*trap/);
  expect(seen()).not.toMatch(/factor|trap/);

  table.play({ type: 'openConflict', character: 'ana', against: 'factor' }, { type: 'chooseArena', arena: 'combat' });
  const ticked = preview(table, { type: 'callFacts', theirFacts: ['poison'] });
  expect(ticked.lines.filter((line) => !line.secret).map(({ label }) => label)).not.toContain('Poison');
  table.play({ type: 'callFacts', theirFacts: ['cane'] });
  expect(seen()).toMatch(/The factor.*A cane/);
  expect(seen()).not.toMatch(/poison|forger|trap/i);
});

test('E4 a made-up opponent leaves with the episode, unless kept', () => {
  const madeUp = (opponent) => ({ type: 'improviseOpponent', opponent, points: 4 });
  const table = episode(...FACTOR).play(madeUp('a'), madeUp('b'), { type: 'keepOpponent', opponent: 'b' });
  expect(table.play({ type: 'endEpisode' }).console.opponents.map(({ id }) => id)).toEqual(['factor', 'b']);
});

test('E15 a whole year is played and judged, and its characters go on into a second', () => {
  const table = city({ type: 'addGoal', character: 'ben', goal: 'debt', text: 'Get out of debt' });
  for (let number = 1; number <= 10; number++) {
    const term = { 3: 'permanent', 6: 'long' }[number] ?? 'short';
    table.play({ type: 'beginEpisode' }, ...against(3), ...turn(1, 2, 1), ...turn(1, 4, 1), ...turn(3, 6, 2));
    table.play(hurt(`hurt-${number}`, term), { type: 'spendExperience', character: 'ana', fact: 'sword', points: 1 });
    table.play({ type: 'closeConflict' }, { type: 'endEpisode' });
  }
  expect(ana(table)).toMatchObject({ won: 10, lost: 0 });
  table.play({ type: 'markGoal', character: 'ana', goal: 'ship', outcome: 'won' });
  expect(table.whyNot({ type: 'beginYear' })).toMatch(/Tomas has a goal that is not judged/);
  table.play({ type: 'markGoal', character: 'ben', goal: 'debt', outcome: 'open' });
  expect(esdemere.standing(table.state)[0].items).toEqual([
    'Isaude: Win back the ship (won)',
    'Tomas: Get out of debt (left open)',
  ]);

  table.play({ type: 'beginYear', leaving: ['ben'] }, { type: 'beginEpisode' });
  expect(table.view).toMatchObject({ year: 2, episode: 1 });
  expect(table.view.characters).toMatchObject([
    { goals: [], positive: 10, facts: [{ points: 12 }, { points: 1 }], damage: [{ id: 'hurt-3', points: -1 }] },
  ]);
  expect(chapters(table).at(-1)).toBe('Year 2, episode 1: The New Year’s Revel');
  expect(table.play(...against(3, { facts: ['sword', 'hurt-3'] })).view.conflict.sides[0].points).toBe(15);
});

test('E15 goals are not judged early', () => {
  const mark = { type: 'markGoal', character: 'ana', goal: 'ship', outcome: 'won' };
  expect(episode().whyNot(mark)).toMatch(/after the tenth episode/);
});
