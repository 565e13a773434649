import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '../support/app.ts';
import { auditAxe } from '../support/audit.ts';

const button = (within, name) => within.getByRole('button', { name, exact: true });
const row = (app, name) => app.console.getByRole('listitem', { name, exact: true });

test('a campaign is made, resumed, renamed, duplicated, binned, exported and imported', async ({ app }) => {
  await app.open();
  const page = app.console;
  await button(page.getByRole('article', { name: 'Geasa' }), 'New campaign').click();
  await app.type('Żar / 李明');
  await app.press('Enter');
  await app.prompt.getByRole('textbox').first().fill('Ana');
  await app.press('Enter');
  await button(page, 'All campaigns').click();
  await expect(page.getByRole('button', { name: /^Go on with Żar/ })).toBeFocused();
  await app.press('Enter');
  await expect(app.tv.locator('.tv')).toContainText('Ana');
  await button(page, 'All campaigns').click();

  await button(row(app, 'Żar / 李明'), 'More').click();
  await button(page, 'Rename').click();
  await page.getByLabel('Title').fill('Embers');
  await app.press('Enter');
  await button(row(app, 'Embers'), 'Duplicate').click();
  await expect(row(app, 'Embers (copy)')).toContainText('1 session');
  await auditAxe(page, 'the start screen');
  await app.shot('library', page);
  const coming = page.waitForEvent('download');
  await button(page, 'Export as JSON').click();
  const json = join(app.folder, (await coming).suggestedFilename());
  await (await coming).saveAs(json);

  await button(page, 'Delete').click();
  await expect(row(app, 'Embers')).toBeHidden();
  await button(page, 'Undo').click();
  await expect(row(app, 'Embers')).toBeVisible();
  await page.locator('input[type=file]').setInputFiles(json);
  await expect(page.getByRole('heading', { level: 1, name: 'Embers' })).toBeVisible();
  await button(page, 'All campaigns').click();
  await expect(row(app, 'Embers')).toHaveCount(2);
});

test('the sample opens in one click, and a damaged campaign is restored from its backup', async ({ app }) => {
  await app.open();
  const page = app.console;
  await button(page.getByRole('article', { name: 'Geasa' }), 'Open the sample').click();
  const title = await page.getByRole('banner').getByRole('heading').filter({ hasNotText: 'Faelight' }).innerText();
  await app.command('end the session');
  await app.press('Enter');
  await button(page, 'All campaigns').click();
  await row(app, title).waitFor();
  truncateSync(join(app.folder, 'data/campaigns', `${title}.faelight`), 9000);
  await page.reload();
  await expect(row(app, title)).toContainText('cut short');
  await app.shot('damaged', page);
  await button(page, 'Restore its latest backup').click();
  await button(row(app, `${title} (restored)`), 'Open').click();
  await expect(app.prompt).toBeVisible();
});
