import { renameSync } from 'node:fs';
import { expect, test } from '../support/app.ts';
import { auditAxe, auditTv } from '../support/audit.ts';
import { playInto } from '../support/command.ts';
import { readyToPlay, toBidding } from '../support/geasa.ts';

const bidding = { game: 'geasa', actions: [...readyToPlay(), ...toBidding] };
const story = (app) => app.console.getByRole('list', { name: 'The latest lines' });
const pools = (app) => app.view().players.map(({ pool }) => pool.join(''));

/** Sends key events in one task, so that all are in before the core has answered the first. */
function burst(app, events) {
  return app.console.evaluate((all) => {
    for (const init of all) {
      document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { ...init, bubbles: true, cancelable: true }));
    }
  }, events);
}
const keys = (...names) => names.map((key) => ({ key, code: key }));

test('keys typed faster than the screen are applied in order, and a refusal clears those behind it', async ({
  app,
}) => {
  await app.open(bidding);
  await burst(app, keys('3', 'Enter', '5', 'n', 'H', 'i', 'x', 'Backspace', 'Enter', '4'));
  await expect.poll(() => pools(app)).toEqual(['1255', '12345', '123455']);
  await expect(story(app).getByText('Hi', { exact: true })).toBeVisible();

  renameSync(app.file, `${app.file}.away`);
  await burst(app, keys('5', 'n'));
  await expect(app.prompt.getByRole('alert')).toContainText('not saved');
  await expect(app.prompt).not.toContainText('A note');
  renameSync(`${app.file}.away`, app.file);
});

test('a held key and the Enter that confirms Chinese input make no move, and AZERTY’s digits do', async ({ app }) => {
  await app.open(bidding);
  await burst(app, [{ key: '(', code: 'Digit5' }, ...Array(3).fill({ key: '(', code: 'Digit5', repeat: true })]);
  await expect(app.prompt).toContainText('Ana bids 5');
  await app.press('n');
  await app.type('李明');
  await burst(app, [{ key: 'Enter', code: 'Enter', isComposing: true }]);
  await expect(app.prompt.getByRole('textbox')).toHaveValue('李明');
  expect(pools(app)).toEqual(['12345', '123455', '123455']);
});

test('a half-typed text survives a push, a dialog, a reload and a failed write', async ({ app }) => {
  await app.open(bidding);
  const field = app.prompt.getByRole('textbox');
  await app.press('n');
  await app.type('The miller ');
  playInto(app.folder, app.file, 'geasa', [{ type: 'note', text: 'From elsewhere' }]);
  await expect(story(app)).toContainText('From elsewhere');
  await app.press('Control+k', 'Escape');
  await app.type('is ');
  await app.console.reload();
  await expect(field).toBeFocused();
  await app.type('lying');
  renameSync(app.file, `${app.file}.away`);
  await app.press('Enter');
  await expect(app.prompt.getByRole('alert')).toContainText('moved or deleted');
  await expect(field).toHaveValue('The miller is lying');
  renameSync(`${app.file}.away`, app.file);
  await app.press('Enter');
  await expect(story(app)).toContainText('The miller is lying');
});

test('undo names what it takes back, and is the text’s own inside a field', async ({ app }) => {
  await app.open(bidding);
  await app.press('3');
  await expect(app.console.getByRole('button', { name: /^Undo/ })).toContainText('3');
  await app.press('n');
  await app.type('oops');
  await app.press('Control+z');
  await expect(app.prompt.getByRole('textbox')).not.toHaveValue('oops');
  expect(pools(app)[0]).toBe('12455');
  await app.press('Escape', 'Control+z');
  expect(pools(app)[0]).toBe('123455');
  await app.press('Control+Shift+z');
  expect(pools(app)[0]).toBe('12455');
});

test('dice are typed with any separators, by mouse, or rolled and logged as such', async ({ app }) => {
  await app.open({ game: 'geasa', actions: readyToPlay().slice(0, -4) });
  await app.type('1, 4 3 5 2');
  await app.press('Enter');
  await expect(app.prompt.getByRole('alert')).toContainText('needs 6 dice, and you typed 5');
  await app.press('3', 'Backspace', 'Numpad5', 'Enter');
  for (const name of [...'223344', /^Done/]) await app.prompt.getByRole('button', { name, exact: true }).click();
  await app.settled();
  await app.press('Shift+R');
  expect(pools(app).slice(0, 2)).toEqual(['123455', '223344']);
  await expect(story(app)).toContainText('Faelight rolled those dice.');
});

test('pause and blank work from a text field, and log nothing', async ({ app }) => {
  await app.open(bidding);
  await app.press('F4');
  await app.type('Harm to children');
  await app.press('Enter');
  await app.type('Drowning');
  await app.press('Control+b');
  await expect(app.tv.locator('.tv')).toHaveText('');
  await app.press('Control+b', 'Enter');
  await app.command('show lines and veils');
  await expect(app.tv.locator('.tv')).toContainText(/Harm to children.*Drowning/s);
  await auditTv(app.tv, 'lines and veils');
  await app.shot('limits', app.tv);

  const before = await story(app).innerText();
  await app.press('Control+.');
  await expect(app.tv.getByRole('heading')).toHaveText(['Let’s pause']);
  await app.press('3');
  await auditTv(app.tv, 'the pause');
  await auditAxe(app.console, 'the pause');
  await app.shot('pause');
  await app.press('Control+.');
  await expect(app.prompt).toContainText('bid');
  expect(await story(app).innerText()).toBe(before);
});

test('one-screen mode keeps every key live and every secret hidden', async ({ app }) => {
  await app.open(bidding);
  await app.command('one-screen');
  await app.press('3');
  expect(pools(app)[0]).toBe('12455');
  await app.shot('one-screen', app.console);
  await auditAxe(app.console, 'one-screen mode');
  await app.press('Shift+N');
  await app.type('quince');
  await expect(app.prompt.getByRole('textbox')).toHaveCSS('-webkit-text-security', 'disc');
  await app.press('Enter', 'Control+k');
  await expect(app.console.getByRole('option', { name: /^Undo/ })).toContainText('Something private');
  await app.press('Escape', '/');
  await expect(app.console.getByRole('option', { selected: true }).last()).toContainText('3');
  expect(await app.console.content()).not.toContain('quince');
});

test('the palette finds rules, and the reference opens at this step and goes on the TV', async ({ app }) => {
  await app.open(bidding);
  await app.press('F1');
  const rule = app.console.locator('article.current').first();
  await expect(rule).toBeInViewport();
  await expect(rule).toContainText(/bid/i);
  await rule.getByRole('button', { name: 'Show on the TV' }).click();
  await expect(app.tv.getByRole('heading')).toHaveText((await rule.getAttribute('aria-label')).replace(/^\S+ /, ''));
  await app.shot('rule');
  await app.press('Escape');
  await app.command('G9');
  await expect(rule).toHaveAttribute('aria-label', /^G9 /);
});

test('every dialog passes axe, and the console fits 1280x720 and 200% zoom', async ({ app }) => {
  await app.open({ game: 'geasa', sample: true });
  const overflow = () =>
    app.console.evaluate(() => [
      document.documentElement.scrollWidth - innerWidth,
      document.documentElement.scrollHeight - innerHeight,
    ]);
  for (const words of [
    'list the keys',
    'look up the rules',
    'pictures and',
    'set up the tv',
    'share with',
    'about faelight',
    '',
  ]) {
    await (words ? app.command(words) : app.press('Control+k'));
    await auditAxe(app.console, words);
    await app.shot(`dialog-${words.split(' ')[0]}`, app.console);
    await app.press('Escape');
  }
  for (const page of ['Recap', 'Log', 'Print', 'Play']) {
    await app.goTo(page);
    await auditAxe(app.console, page);
    expect(await overflow(), page).toEqual([0, 0]);
    await app.console.setViewportSize({ width: 640, height: 360 });
    expect((await overflow())[0], `${page} at 200%`).toBe(0);
    await app.shot(`zoom-${page}`, app.console);
    await app.console.setViewportSize({ width: 1280, height: 720 });
  }
});
