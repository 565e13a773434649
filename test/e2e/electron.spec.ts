import { _electron, test } from '@playwright/test';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { envFor, ROOT, scratch } from '../support/command.ts';
import { campaignInBidding, smokeTest } from '../support/smoke.ts';

// Asking the package itself would start a download.
const fetched = existsSync(join(ROOT, 'node_modules/electron/path.txt'));
const headless = process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY;
const lacking = !fetched ? 'Electron’s binary is not here: npm start fetches it' : headless && 'there is no display';

test(`the smoke test in Electron itself${lacking ? ` (skipped: ${lacking})` : ''}`, async () => {
  test.skip(!!lacking, lacking || undefined);
  const folder = scratch();
  const filePath = join(folder, 'sheets.pdf');
  const app = await _electron.launch({ args: [ROOT, campaignInBidding(folder)], env: envFor(folder) });
  await app.evaluate(
    ({ dialog }, path) => void (dialog.showSaveDialog = async () => ({ canceled: false, filePath: path })),
    filePath,
  );
  const console = await app.firstWindow();
  await console.getByRole('button', { name: 'TV', exact: true }).click();
  await console.getByRole('button', { name: 'A movable window' }).click();
  await console.getByText('is in a window').waitFor();
  await console.keyboard.press('Escape');
  await test.expect.poll(() => app.windows().length).toBe(2);
  await smokeTest(console, app.windows()[1], filePath);
  await app.close();
  rmSync(folder, { recursive: true });
});
