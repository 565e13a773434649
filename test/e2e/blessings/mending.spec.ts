import { expect, test } from '../../support/app.ts';
import { auditAxe } from '../../support/audit.ts';

test('dice, luck and tracks are put right from the board, by mouse', async ({ app }) => {
  await app.open({ game: 'blessings', sample: true });
  await app.shot('sample');
  const click = (name) => app.console.getByRole('button', { name }).click();
  const enter = async (digits) => {
    await app.type(digits);
    await app.press('Enter');
  };

  await click('Roll for Wicket');
  await app.prompt.getByText('Say what is tried').click();
  await app.prompt.getByText('Another difficulty').click();
  await click('Done');
  await enter('8');
  await enter('find the clapper');
  await enter('666');
  await click('Misheard?');
  await enter('653');
  await expect(app.tv.locator('.room')).toContainText('Keep 5 and 3');
  await click('Keep other dice');
  await app.press('6', '3');
  await expect(app.prompt).toContainText('Effort, against 8');
  await app.shot('other-dice');
  await app.press('Enter');
  expect(app.view().roll).toMatchObject({ deed: 'tries to find the clapper', keep: { kept: [6, 3], fortune: 0 } });

  await click('Correct: Wicket');
  await app.prompt.getByRole('button', { name: 'Misfortune' }).click();
  await enter('5');
  await click('Correct: Ring in the spring');
  await click('The effect marked');
  await enter('5');
  await click('Dismiss: A brown bear');
  await expect(app.tv.locator('.room')).not.toContainText('brown bear');
  const { fairies, challenges } = app.view();
  expect(fairies[3]).toMatchObject({ misfortune: 5, base: 2 });
  expect(challenges[1]).toMatchObject({ marked: 5, track: 6 });
});

test('what the GM prepares stays off the TV and a mirrored screen until it is revealed', async ({ app }) => {
  await app.open({ game: 'blessings', sample: true });
  await app.command('Prepare in secret');
  await app.press('1');
  await app.type('the Winter King');
  await app.press('Control+Enter', '5', '5', '5', 'Enter');
  await expect(app.console.getByRole('button', { name: 'Hidden: reveal' })).toBeVisible();
  await auditAxe(app.console, 'the board with a hidden opponent');
  await app.console.emulateMedia({ colorScheme: 'dark' });
  await app.shot('hidden');

  await app.command('one-screen mode');
  for (const key of ['x', 'w', 'd', 'v']) {
    await app.press(key);
    await expect(app.prompt).not.toContainText('Who rolls?');
    for (const page of [app.tv, app.console]) {
      await expect(page.locator('body')).not.toContainText(/Winter King|say sorry/, { useInnerText: true });
    }
    await app.shot(`mirrored-${key}`, app.console);
    await app.press('Escape');
  }
  await app.press('v', '1');
  await expect(app.tv.locator('.room')).toContainText('The Winter King');
});
