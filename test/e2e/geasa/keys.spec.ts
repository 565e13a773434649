import { against, bid, does, pass, toScene } from '../../../src/games/geasa/test/moves.ts';
import { expect, test } from '../../support/app.ts';

const FIVE = { dee: 234455, eli: 234455 };
const inBidding = [...toScene(), against('ben', 'cy'), does('chooseElement', { element: 'heart' })];
const pools = (app) => app.view().players.map(({ pool }) => pool.join(''));

function expectBudget(app, most) {
  test.info().annotations.push({ type: 'key presses', description: `${app.presses} of ${most}` });
  expect(app.presses).toBeLessThanOrEqual(most);
}

test('a conflict of three, with five bids, two passes and five re-rolled dice, takes at most 24 keys', async ({
  app,
}) => {
  await app.open({ game: 'geasa', actions: toScene() });
  await app.press('c', '2', '3', 'Enter', 'Enter', 'e');
  await app.press('2', '4', '4', '3', '5', 'p', '0');
  await expect(app.prompt).toContainText('Ana loses: Ben narrates');
  await app.press('1', '1', 'Enter', '2', '2', 'Enter', '3', 'Enter');
  await expect(app.prompt).toContainText('Ana’s scene');
  expect(pools(app)).toEqual(['111245', '122245', '133455']);
  expectBudget(app, 24);
});

test('a conflict of five, with a Support and a bid out of turn, takes at most 36 keys', async ({ app }) => {
  await app.open({ game: 'geasa', actions: toScene(FIVE) });
  await app.press('c', '2', '3', '4', '5', 'Enter', 'Enter', 'e');
  await app.press('2', '4', 'ArrowRight', '5', '4');
  await app.press('s', '2', '1', '6', 'Enter');
  await app.press('p', '5', 'p', 'p', 'p');
  await expect(app.prompt).toContainText('are level');
  await app.press('3', '1', 'Enter', '1', 'Enter', '1', 'Enter', '1', 'Enter', '1', 'Enter');
  await expect(app.prompt).toContainText('Ana’s scene');
  expect(pools(app)).toEqual(['112345', '112455', '113445', '123445', '123455']);
  expectBudget(app, 36);
});

test('laying a Geis takes at most 8 keys beside its words, and reads back as a sentence', async ({ app }) => {
  await app.open({ game: 'geasa', actions: toScene({ ana: 122346, ben: 124456 }) });
  await app.press('g', 'Enter', '2');
  for (const words of ['sit', 'it rains', 'you bray']) {
    await app.type(words);
    await app.press('Enter');
  }
  await app.type('dawn');
  await expect(app.prompt).toContainText('You can’t sit when it rains, or else you bray until dawn.');
  await app.shot('geis');
  await app.press('Enter', '2');
  await expect(app.prompt).toContainText('Ana rolls 1 die');
  expect(app.view().players[0].geasa).toMatchObject([{ form: 'cant', until: 'dawn', mechanic: 'elementsAtTwo' }]);
  expectBudget(app, 8);
});

for (const [players, actions, picks] of [
  ['three', toScene(), { before: [], after: ['Enter'] }],
  ['five', toScene(FIVE), { before: ['Enter'], after: [] }],
]) {
  test(`a conflict among ${players} is recorded by its result in at most 6 keys beside the digits`, async ({ app }) => {
    await app.open({ game: 'geasa', actions });
    await app.press('r', '2', ...picks.before);
    for (const pool of ['111156', '222222']) {
      await app.type(pool);
      await app.press('Enter');
    }
    await app.press(...picks.after);
    expect(pools(app).slice(0, 3)).toEqual(['11115', '222222', '134455']);
    expect(app.view().players[1].power).toEqual([{ owner: 'ana', count: 1 }]);
    expectBudget(app, 6);
  });
}

test('a quick start has five players rolled up and rolled within 60 keys beside their names', async ({ app }) => {
  await app.open({ game: 'geasa' });
  for (const name of ['Ana', 'Ben', 'Cy', 'Dee', 'Eli']) {
    await app.type(name);
    await app.press('Enter');
  }
  await app.press('Enter', 'q');
  for (let player = 0; player < 5; player++) await app.press(...'143526', 'Enter');
  await expect(app.prompt).toContainText('First scene');
  expect(app.view().players.map(({ missing, supports }) => [missing, supports.length])).toEqual(Array(5).fill(['', 6]));
  expectBudget(app, 60);
});

test('a mis-heard die is corrected and bid with one more digit and Enter, as one step of undo', async ({ app }) => {
  await app.open({ game: 'geasa', actions: [...inBidding, bid('ana', 2)] });
  await app.press('3');
  await expect(app.prompt).toContainText('Does Ben really have a 3? Which die is wrong?');
  await app.shot('misheard');
  await app.press('5', 'Enter');
  await expect(app.prompt).toContainText('Cy: bid or pass');
  expect(app.view().players[1]).toMatchObject({ pool: [1, 2, 4, 4, 5], bids: [3] });
  await app.press('Control+z');
  expect(pools(app)[1]).toBe('124455');
});

test('a pool and an Element are corrected in mid-bidding, and logged as corrections', async ({ app }) => {
  await app.open({ game: 'geasa', actions: [...inBidding, bid('ana', 2)] });
  await app.press('x', '2', 'Enter', 'Enter');
  expect(pools(app)[1]).toBe('124455');
  await app.press('x', '2', 'p');
  await app.type('11 22 36');
  await app.press('Enter');
  await app.press('x', '3', 'h', '1', 'Enter');
  await expect(app.prompt).toContainText('Ben: bid or pass');
  const { players } = app.view();
  expect([players[1].pool, players[1].held, players[2].elements.head]).toEqual([[1, 1, 2, 2, 3], 1, 1]);
  await app.goTo('Log');
  await app.console.getByLabel('Kind').selectOption('correction');
  await expect(app.console.getByRole('listbox').getByRole('option')).toHaveCount(2);
});

test('an outsider joins by bidding, and Shift+P passes for all the others', async ({ app }) => {
  await app.open({ game: 'geasa', actions: [...toScene(FIVE), ...inBidding.slice(-2), bid('ana', 2), pass('ben')] });
  await app.press('ArrowRight');
  await expect(app.prompt).toContainText('Dee: bid to join in');
  await app.press('2', 'Shift+P');
  await expect(app.prompt).toContainText('Ana wins: Ana narrates');
  expect(app.view().conflict).toMatchObject({ successes: 2, failures: 0 });
});

test('a latecomer has a seat kept, and is guided through Elements, a deal and a roll', async ({ app }) => {
  await app.open({ game: 'geasa', actions: toScene() });
  await app.press('j', 'l');
  await app.type('Dee');
  await app.press('Enter');
  await expect(app.tv.getByText('Away')).toBeVisible();
  await app.press('j', 'Enter', 'Enter');
  await app.type('Corvin');
  await app.press('Control+Enter', 'o', 'h', 'Enter', 'F3', 'Enter');
  await expect(app.prompt).toContainText('Dee rolls 6 dice');
  await app.press(...'123456', 'Enter');
  expect(app.view().players[3]).toMatchObject({ inPlay: true, elements: { loins: 4, head: 3 }, held: 1 });
});

test('a later session opens with who is here, a stand-in, and the dice to lay out', async ({ app }) => {
  await app.open({ game: 'geasa', actions: [...toScene({ ana: 122366 }), does('endScene')] });
  await app.command('End the session');
  await app.press('Enter');
  await app.goTo('Play');
  await expect(app.prompt).toContainText('Who is here tonight?');
  await app.shot('evening');
  await app.press('2', 'Enter', '3', 'Enter');
  await expect(app.tv.getByRole('heading', { name: 'Lay out your dice' })).toBeVisible();
  await app.shot('lay-out');
  await app.press('Enter');
  await expect(app.prompt).toContainText('Cy has the spotlight');
  expect(app.view().players[1]).toMatchObject({ away: true, standIn: { id: 'cy' }, power: [{ count: 2 }] });
});

test('a Fae buys two effects from its menu in mid-bidding, and the dice come back to be bid', async ({ app }) => {
  const others = Object.fromEntries(['dee', 'eli', 'fay', 'gus', 'hal'].map((id) => [id, 123456]));
  const actions = [...toScene({ ana: 566666, ...others }), ...inBidding.slice(-2)];
  await app.open({ game: 'geasa', actions });
  await app.press('f', 'Enter');
  await expect(app.prompt).toContainText('Ben’s Fae has 5 Power over Ana');
  await app.shot('fae-menu');
  await app.press('6');
  await expect(app.prompt).toContainText('That takes 6 Power');
  await app.press('5');
  await app.shot('fae-effects');
  await app.prompt.getByRole('button', { name: /Wither a Support and Drain/ }).click();
  await app.press('1', 'h', ...'22222', 'Enter', '2');
  expect(app.view().players[0]).toMatchObject({ elements: { head: 3 }, pool: [2, 2, 2, 2, 5], bids: [2] });
  expect(app.view().players[0].supports[0].value).toBe(2);
  await app.shot('eight');
});
