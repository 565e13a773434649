import { test as base, expect } from '@playwright/test';
import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { auditAxe } from '../support/audit.ts';
import { envFor, faelight, ROOT, scratch } from '../support/command.ts';
import { display, LAPTOP, TV } from '../support/displays.ts';
import { Double } from '../support/electron/double.ts';
import { campaignInBidding, smokeTest } from '../support/smoke.ts';

/* The built main bundle and the built preload, against a double of Electron. */

const MONITOR = display(3, 'Desk', [-2560, 0, 2560, 1440]);

const test = base.extend({
  desktop: async ({ browser }, use) => {
    const folder = scratch();
    const [argv, data] = [process.argv, process.env.FAELIGHT_DATA];
    const doubles = [];
    process.env.FAELIGHT_DATA = envFor(folder).FAELIGHT_DATA;
    async function launch(displays, file, more) {
      const double = Object.assign(new Double(browser, displays), more);
      doubles.push(double);
      process.argv = ['electron', '.', ...(file ? [file] : [])];
      await double.launch(join(ROOT, 'out/main/index.js'));
      return double;
    }
    await use({ folder, launch });
    for (const double of doubles) {
      await quit(double);
      expect([double.errors, double.strays]).toEqual([[], []]);
    }
    [process.argv, process.env.FAELIGHT_DATA] = [argv, data ?? ''];
    rmSync(folder, { recursive: true });
  },
});

const quit = (double) => (double.quit(), double.exited.promise);
const open = (double, page) => double.windows.filter((each) => each.url.endsWith(page) && !each.isDestroyed());

async function shown(double, page) {
  await expect.poll(() => open(double, page)[0]?.shown).toBeTruthy();
  return open(double, page)[0];
}

function menuItem(double, label) {
  const { items } = double.applicationMenu ?? double.windows[0].menu;
  return items.flatMap(({ submenu = [] }) => submenu).find((item) => item.label === label);
}

test('it plays a conflict, saves a PDF, and looks after a TV that is unplugged', async ({ desktop }) => {
  const path = join(desktop.folder, 'sheets.pdf');
  const double = await desktop.launch([LAPTOP, TV], campaignInBidding(desktop.folder), { path });
  const [console, tv] = [await (await shown(double, '/console')).page, await shown(double, '/table')];
  expect([tv.shown, tv.isFullScreen(), tv.getBounds()]).toEqual(['inactive', true, TV.bounds]);
  await smokeTest(console, await tv.page, path);
  await console.getByRole('button', { name: 'Print…' }).click();
  await expect.poll(() => double.prints).toEqual([{ pageSize: 'A4' }]);

  double.plug([LAPTOP]);
  expect(tv.isDestroyed()).toBe(true);
  await expect(console.getByText('The TV has gone')).toBeVisible();
  const back = display(-41, 'Lounge', [-1280, 0, 1280, 720], { scaleFactor: 1.5 });
  double.plug([LAPTOP, back]);
  const again = await shown(double, '/table');
  expect(again.getBounds()).toEqual(back.bounds);
  await expect((await again.page).locator('.tv')).toContainText('The mill at dusk');
  await expect(console.getByText('The TV has gone')).toBeHidden();

  double.windows[0].setBounds({ x: -1200 });
  expect(again.isDestroyed()).toBe(true);
  await expect(console.getByText('This console is on the TV’s display')).toBeVisible();
  await quit(double);
  expect(readdirSync(desktop.folder).filter((name) => name.includes('.faelight'))).toEqual(['A tale.faelight']);
});

test('the chosen display and the console’s place are remembered, whatever is unplugged meanwhile', async ({
  desktop,
}) => {
  const first = await desktop.launch([MONITOR, LAPTOP, TV]);
  const console = await (await shown(first, '/console')).page;
  expect((await shown(first, '/table')).getBounds()).toEqual(MONITOR.bounds);
  await console.getByRole('button', { name: 'Set up the TV' }).click();
  await console.getByRole('button', { name: 'Flash their numbers' }).click();
  await expect
    .poll(() => first.windows.filter(({ url }) => url.startsWith('data:')).map(({ url }) => url.at(-1)))
    .toEqual(['1', '2', '3']);
  await console.getByRole('button', { name: /Lounge/ }).click();
  await expect.poll(() => open(first, '/table')[0]?.getBounds()).toEqual(TV.bounds);
  await auditAxe(console, 'the picker');
  first.plug([MONITOR, LAPTOP]);
  await expect(console.getByText('The display that you chose has gone')).toBeVisible();
  expect(open(first, '/table')).toEqual([]);
  const bounds = { x: 100, y: 80, width: 900, height: 600 };
  first.windows[0].setBounds(bounds);
  await quit(first);

  const second = await desktop.launch([MONITOR, LAPTOP, { ...TV, id: 99 }]);
  expect([(await shown(second, '/console')).getBounds(), (await shown(second, '/table')).getBounds()]).toEqual([
    bounds,
    TV.bounds,
  ]);
});

test('with one display it offers one-screen mode, and a movable window with a full-screen key', async ({ desktop }) => {
  const double = await desktop.launch([LAPTOP], campaignInBidding(desktop.folder));
  const console = await (await shown(double, '/console')).page;
  await console.getByRole('button', { name: 'Only one screen?' }).click();
  await expect(console.getByRole('dialog')).toContainText(/To extend the desktop.*One-screen mode/s);
  await console.getByRole('button', { name: 'A movable window' }).click();
  const tv = await shown(double, '/table');
  tv.webContents.emit('before-input-event', { preventDefault() {} }, { type: 'keyDown', key: 'f' });
  expect(tv.isFullScreen()).toBe(true);
  tv.close();
  await expect(console.getByText('The table’s view is switched off')).toBeVisible();
});

test('menus, files from the system, a crashed page and the screen’s sleep', async ({ desktop }) => {
  const file = campaignInBidding(desktop.folder);
  const double = await desktop.launch([LAPTOP]);
  const window = await shown(double, '/console');
  const console = await window.page;
  expect([double.awake.size, menuItem(double, 'Print…').enabled]).toEqual([0, false]);
  writeFileSync(join(desktop.folder, 'empty.faelight'), '');
  double.app.emit('open-file', { preventDefault() {} }, join(desktop.folder, 'empty.faelight'));
  await expect(console.getByText('is an empty file')).toBeVisible();
  double.app.emit('second-instance', {}, [], '', { file });
  await expect(console.locator('#prompt')).toContainText('bid');
  expect([double.awake.size, menuItem(double, 'Open Recent').submenu[0].label]).toEqual([1, 'A tale']);

  const step = () => JSON.parse(faelight(desktop.folder, ['show', file]).stdout).step;
  await console.keyboard.type('nx');
  menuItem(double, 'Undo').click();
  await expect(console.locator('#prompt').getByRole('textbox')).toHaveValue('');
  expect(step()).toBe('bidding');
  await console.keyboard.press('Escape');
  menuItem(double, 'Undo').click();
  await expect.poll(step).toBe('element');

  menuItem(double, 'End the Session…').click();
  await console.getByLabel('Its title').press('Enter');
  await console.getByRole('button', { name: 'Copy for a group chat' }).click();
  await expect.poll(() => [double.awake.size, double.clipboard]).toEqual([0, expect.stringContaining('A tale')]);
  const reloaded = console.waitForEvent('load');
  window.webContents.emit('render-process-gone', {}, { reason: 'crashed' });
  await reloaded;
  await expect(console.locator('.recap')).toBeVisible();

  menuItem(double, 'All Campaigns').click();
  await console.getByText('Begin a tale').waitFor();
  await console.evaluate((folder) => {
    window.droppedFrom = folder;
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([], 'A tale.faelight'));
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  }, desktop.folder);
  await expect(console.locator('#prompt')).toBeVisible();
});

test('it is locked down, and a second instance opens nothing', async ({ desktop }) => {
  const double = await desktop.launch([LAPTOP, TV]);
  await shown(double, '/table');
  for (const { options, webContents } of double.windows) {
    expect(options.webPreferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false });
    expect(webContents.openHandler({ url: 'https://elsewhere.test' })).toEqual({ action: 'deny' });
    const navigation = new Event('will-navigate', { cancelable: true });
    webContents.emit('will-navigate', navigation);
    expect(navigation.defaultPrevented).toBe(true);
  }
  expect([double.sandboxed, double.guards.permits(), double.guards.spellcheck]).toEqual([true, false, false]);
  expect(double.guards.blocked).toEqual(expect.arrayContaining(['https://*/*', 'ws://*/*']));
  for (const path of ['app/../main/index.js', 'app/assets/..%2f..%2fmain%2findex.js', 'other/console']) {
    expect((await double.respond(new Request(`faelight://${path}`))).status).toBe(404);
  }
  const create = JSON.stringify({ id: 1, name: 'create', input: { game: 'geasa', title: 'From a frame' } });
  double.windows[0].webContents.ipc.emit('faelight:call', { senderFrame: { url: 'faelight://app/console' } }, create);
  expect(readdirSync(join(desktop.folder, 'data'))).not.toContain('campaigns');

  const second = await desktop.launch([LAPTOP], undefined, { firstInstance: false });
  await second.exited.promise;
  expect(second.windows).toEqual([]);
});
