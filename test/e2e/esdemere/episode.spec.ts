import { against, ANA, BEN, turn } from '../../../src/games/esdemere/test/city.ts';
import { expect, test } from '../../support/app.ts';
import { auditAxe } from '../../support/audit.ts';
import { answer, shows, takeTurn } from './steps.ts';

test('an episode is played by keyboard, at four keys a turn, and its secrets stay off the TV', async ({ app }) => {
  await app.open({ game: 'esdemere' });
  const sent = [];
  app.tv.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => sent.push(String(payload))));
  await app.tv.reload();
  await shows(app, 'empty', 'Who lives in the City of Glass Knives?');

  await answer(app, 'Ana', 'Isaude Verrin', 'A duellist in a borrowed coat', '3', '4');
  await app.press('1');
  await answer(app, 'Swordplay', '2');
  await shows(app, 'making', '8 points to put into facts');
  await app.press('2');
  await answer(app, 'A rapier', '1');
  await app.press('3');
  await answer(app, 'Loves the harbourmaster’s son', '7', 'Win back the family’s ship');

  await app.press('p');
  await app.type('The quince is poisoned');
  await app.press('Control+Enter', 'o');
  await answer(
    app,
    'The guard',
    'Takes a medlar as a bribe',
    '2',
    '4',
    '1',
    'A halberd',
    '1',
    'A hidden sloe',
    '3',
    '',
  );
  await shows(app, 'ready', 'Win back the family’s ship');
  await auditAxe(app.console, 'preparation');
  expect(sent.join()).not.toContain('The guard');

  await app.press('Enter');
  await answer(app, 'The Gate');
  await app.press('s');
  await answer(app, 'The water gate', 'Snow on the chains, and one lantern');
  await shows(app, 'scene', '60 minutes left');

  await app.press('Enter', '1');
  await answer(app, 'Get through before the bells');
  await shows(app, 'stakes', 'In which arena?');
  await app.press('2');
  await expect(app.tv.locator('.room')).toContainText('Combat: challenging');
  await app.press('5', '5', '1', '2', '4');
  await shows(app, 'facts', /Combat: routine.*7 to 5/s);
  await auditAxe(app.console, 'the facts');
  await app.press('Enter');
  await expect(app.prompt).toContainText('Routine: A 17% · B 17% · C 50% · D 17%');

  expect(await takeTurn(app, '3', '4', '2')).toBe(4);
  expect(await takeTurn(app, '4', '1')).toBe(3);
  await app.kill();
  await app.restart();
  await app.type('3');
  await shows(app, 'wager', 'How much does Isaude Verrin wager?');
  await app.press('Enter');
  await shows(app, 'roll', 'wagered');
  await answer(app, '6');
  await shows(app, 'choice', 'The guard falls to 0 and loses');
  await auditAxe(app.console, 'the choice');
  await app.press('2');

  await shows(app, 'won', 'Isaude Verrin wins');
  await expect(app.prompt).toContainText('67% to 50% when routine');
  await app.press('1');
  await app.shot('damage');
  await answer(app, '', 'A twisted ankle');
  await app.press('1', '1');
  await answer(app, 'The gate swung open');
  await shows(app, 'after', 'A twisted ankle');
  expect(app.view().characters[0]).toMatchObject({ facts: [{ points: 3 }, {}, {}], damage: [{ points: -9 }] });

  await app.press('e');
  await answer(app, 'Isaude was inside the walls');
  await shows(app, 'preparing', 'The Feast of the Mother of the Mountains');
  expect(app.view().characters[0].damage).toEqual([]);

  const recap = await app.recap();
  expect(recap).toMatch(/Episode 1: The New Year’s Revel — The Gate.*The gate swung open/);
  expect(sent.join()).toContain('A halberd');
  expect(recap + sent.join()).not.toMatch(/quince|medlar|sloe/);
});

test('an opponent is made up on the spot, a die is corrected, and reserves decide', async ({ app }) => {
  await app.open({
    game: 'esdemere',
    actions: [...ANA, { type: 'setHouseRules', factPoints: 3 }, { type: 'beginEpisode' }],
  });
  await app.press('c', 'o');
  await answer(app, 'A jealous poet', '6', '');
  await app.press('3', 'Enter', 'Enter');
  await expect(app.prompt).toContainText('Difficult');
  await answer(app, '9');
  await expect(app.console.getByRole('alert')).toContainText('5');
  await app.press('Backspace');
  await answer(app, '5', '4');
  await app.press('x', 'd');
  await answer(app, '1');
  await shows(app, 'reserves', 'one last roll');
  await app.press('r', '1');
  await answer(app, '3');
  await shows(app, 'last-stand', 'Isaude wins');
});

test('two players duel in turns, and one follows it on a phone', async ({ app }) => {
  const opening = [
    { type: 'beginEpisode' },
    { type: 'correctExperience', character: 'ben', negative: 2 },
    { type: 'openConflict', character: 'ana', against: 'ben', stakes: 'Who keeps the letter' },
    { type: 'chooseArena', arena: 'combat' },
    { type: 'callFacts', facts: ['sword'] },
  ];
  await app.open({ game: 'esdemere', actions: [...ANA, ...BEN, ...opening] });
  const phone = await app.phone('Ana');
  await expect(phone.locator('body')).toContainText(/Who keeps the letter.*50%.*Win back the ship.*Swordplay/s);
  await auditAxe(phone, 'the phone');
  await app.shot('phone', phone);

  expect(await takeTurn(app, '1', '4', '1')).toBe(4);
  await shows(app, 'rivals', /Difficult.*Out of reach/s);
  expect(await takeTurn(app, '2', '5', '2')).toBe(4);
  await app.press('q', '2');
  await shows(app, 'conceded', 'Isaude wins');
  await expect(phone.locator('body')).toContainText(/You hold\s*1 positive/);
});

test('the clock warns by itself, and nothing moves on an idle TV', async ({ app }) => {
  await app.open({ game: 'esdemere', actions: [...ANA, { type: 'beginEpisode' }, ...against(5)] });
  await app.tv.clock.install();
  await app.tv.reload();
  const clock = app.tv.getByRole('timer');
  await expect(clock).toHaveText(/60 minutes left/);
  await app.tv.clock.runFor('55:00');
  await expect(clock).toHaveText(/\b5 minutes left/);
  await expect(clock).toHaveClass(/bad/);
  await expect.poll(() => app.tv.evaluate(() => document.getAnimations().length)).toBe(0);
  await app.press('t');
  await expect(clock).toContainText('stopped');
});

test('a year ends, its goals are judged, and a second begins', async ({ app }) => {
  const episodes = Array.from({ length: 10 }, (_, index) => [
    { type: 'beginEpisode', title: `Trouble number ${index + 1}` },
    ...against(3),
    ...turn(3, 6, 2),
    { type: 'closeConflict' },
    { type: 'endEpisode' },
  ]);
  const goal = { type: 'addGoal', character: 'ben', goal: 'debt', text: 'Get out of debt' };
  const rules = { type: 'setHouseRules', factPoints: 0 };
  await app.open({ game: 'esdemere', actions: [...ANA, ...BEN, goal, rules, ...episodes.flat()] });
  await app.press('1');
  await shows(app, 'reckoning', '10 conflicts won');
  await app.press('y');
  await shows(app, 'year', 'Trouble number 10');
  await app.press('y', '3');
  await app.shot('new-year');
  await app.press('1', '1', 'Enter', 'Enter');
  await answer(app, 'Keep the ship');
  await shows(app, 'second-year', 'Another year begins');
  await answer(app, '', '');
  expect(app.view()).toMatchObject({
    year: 2,
    step: 'playing',
    characters: [{ positive: 10, goals: [{ text: 'Keep the ship' }] }, { goals: [{ text: 'Get out of debt' }] }],
  });
  expect(await app.recap()).toMatch(/Episode 10: The Masked Ball.*kept the vow.*Year 2, episode 1/);
});
