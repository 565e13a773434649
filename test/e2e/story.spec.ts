import { readFileSync } from 'node:fs';
import { games } from '../../src/games/index.ts';
import { expect, test } from '../support/app.ts';
import { readyToPlay, toBidding } from '../support/geasa.ts';

const note = (text, more) => ({ type: 'note', text, ...more });
const lines = (app) => app.console.getByRole('listbox', { name: 'Lines' }).getByRole('option');

async function download(app, name) {
  const coming = app.console.waitForEvent('download');
  await app.console.getByRole('button', { name }).click();
  return readFileSync(await (await coming).path(), 'utf8');
}

test('search jumps to a moment, which replays on the TV without touching the game', async ({ app }) => {
  const filler = Array.from({ length: 400 }, (_, index) => note(`Filler ${index}`));
  const later = [...toBidding, { type: 'bid', player: 'p1', die: 3 }];
  await app.open({ game: 'geasa', actions: [...readyToPlay(), note('Zoë sings'), ...later, ...filler] });
  const live = app.view();
  await app.press('/');
  await app.type('zoe');
  await expect(lines(app)).toHaveText(['Zoë sings']);
  await app.press('Enter');
  await expect(lines(app).filter({ hasText: 'The mill at dusk' })).toBeInViewport();
  await app.console.getByRole('button', { name: 'Show on the TV' }).click();
  await expect(app.tv.locator('.caption')).toContainText('Zoë sings');
  await expect(app.tv.locator('.tv')).not.toContainText('who keeps the key');
  await app.console.getByRole('button', { name: 'Later' }).click();
  await expect(app.tv.locator('.caption')).toContainText('who keeps the key');
  await app.shot('replay');
  expect(app.view()).toEqual(live);

  await app.console.getByRole('listbox', { name: 'Lines' }).hover();
  await expect(async () => {
    await app.console.mouse.wheel(0, 5000);
    await expect(lines(app).last()).toHaveText('Filler 399', { timeout: 200 });
  }).toPass({ intervals: [50] });
  expect(await lines(app).count()).toBeLessThanOrEqual(240);
  await app.press('Escape');
  await expect(app.tv.locator('.caption')).toBeHidden();
});

test('lines are starred, reworded and left out, and the next session opens with “Previously”', async ({ app }) => {
  const goal = { type: 'addGoal', player: 'p1', goal: 'sea', text: 'Reach the sea' };
  await app.open({ game: 'geasa', actions: [...readyToPlay(), goal, note('A dull aside'), note('The wheel')] });
  const page = app.console;
  await app.press('*', 'F2');
  await app.type(' ran backwards');
  await app.press('Enter');
  await app.command('end the session');
  await app.type('The mill');
  await app.press('Enter');
  await expect(page.locator('.recap .starred')).toHaveText('The wheel ran backwards');
  await page.locator('.recap').getByText('A dull aside').click();
  await page.getByLabel('Its words').fill('A duller aside');
  await app.press('Enter');
  await expect(page.locator('.recap')).toContainText('A duller aside');
  await page.getByRole('button', { name: 'Leave out of recaps' }).click();
  await expect(page.locator('.recap')).not.toContainText('aside');

  await app.kill();
  await app.restart();
  await expect(app.tv.locator('.tv')).toContainText(
    /Session 1: The mill.*Previously….*The wheel ran backwards.*each the sea/s,
  );
  await expect(app.tv.locator('.tv')).not.toContainText('aside');
});

test('a session that was ended by mistake is reopened, and play goes on in it', async ({ app }) => {
  await app.open({ game: 'geasa', actions: readyToPlay() });
  await app.command('end the session');
  await app.press('Enter');
  await expect(app.tv.locator('.tv')).toContainText('Previously…');
  await app.goTo('Play');
  await app.console.getByRole('button', { name: 'Reopen it' }).click();
  await expect(app.prompt).toContainText('Ana’s scene');
  await expect(app.tv.locator('.tv')).not.toContainText('Previously…');
  await app.press('Shift+E', 'Enter');
  await expect(app.prompt).toContainText('Next scene');
  await expect(app.console.getByRole('heading', { name: 'Session 1', exact: true })).toBeVisible();
});

test('hostile text is inert in the console, on the TV and in every export', async ({ app, context }) => {
  const hostile = '<img src=x onerror="window.ran=1"></style><script>window.ran=1</script>';
  const actions = [...readyToPlay([hostile, '"><b>Ben']), note(hostile), note('quince', { private: true })];
  await app.open({ game: 'geasa', actions });
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.goTo('Recap');
  await expect(app.console.locator('.recap .note')).toHaveText(hostile);
  const [html, markdown] = [await download(app, 'Save as HTML'), await download(app, 'Save as Markdown')];
  await app.console.getByRole('button', { name: 'Copy for a group chat' }).click();
  await app.console.getByText('Copied').waitFor();
  const chat = await app.console.evaluate(() => navigator.clipboard.readText());
  const pdf = (await app.pdf('recap')).pages.join(' ');
  expect(pdf).toContain('<script>window.ran=1</script>');
  expect(pdf).not.toContain('Save as');
  expect(markdown + chat).not.toMatch(/<\w/);
  expect(html + markdown + chat + pdf).not.toContain('quince');

  const saved = await context.newPage();
  await saved.setContent(html);
  await expect(saved.locator('.note')).toHaveText(hostile);
  for (const page of [saved, app.console, app.tv]) {
    expect(await page.evaluate(() => [window.ran, document.querySelector('img[src=x]')])).toEqual([undefined, null]);
  }
  await app.console.getByLabel('With private notes').check();
  expect(await download(app, 'Save as Markdown')).toContain('quince');
});

for (const { id, name } of games) {
  test(`the rules summary of ${id} is one page on both papers`, async ({ app }) => {
    await app.open({ game: id });
    for (const paper of ['A4', 'Letter']) {
      expect((await app.print('summary', { paper })).pages).toEqual([expect.stringContaining(name)]);
    }
  });
}
