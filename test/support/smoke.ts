import { expect } from '@playwright/test';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { playInto } from './command.ts';
import { readyToPlay, toBidding } from './geasa.ts';
import { pagesOf } from './pdf.ts';

export function campaignInBidding(folder) {
  const file = join(folder, 'A tale.faelight');
  playInto(folder, file, 'geasa', [...readyToPlay(), ...toBidding]);
  return file;
}

/** The same test for Electron and for its double: a conflict, a TV that cannot act, and a PDF saved to `pdf`. */
export async function smokeTest(console, tv, pdf) {
  const prompt = console.locator('#prompt');
  await expect(prompt).toContainText('bid');
  await expect(tv.locator('.tv')).toContainText('who keeps the key');
  for (const key of ['3', 'p']) await console.keyboard.press(key);
  await expect(prompt).toContainText('narrat');
  for (const key of ['2', 'Enter']) await console.keyboard.press(key);
  await expect(tv.locator('.tv')).toContainText('The mill at dusk');
  await expect(prompt).not.toContainText(/narrat|roll/);

  const reply = await tv.evaluate(() => {
    const heard = new Promise((done) =>
      window.faelight.listen((message) => message.includes('"id":99,') && done(message)),
    );
    window.faelight.send(JSON.stringify({ id: 99, name: 'act', input: { action: { type: 'undo' } } }));
    return heard;
  });
  expect(reply).toContain('not allowed');
  expect(await console.evaluate(() => [typeof require, typeof process, Object.keys(window.faelight)])).toEqual([
    'undefined',
    'undefined',
    ['send', 'listen', 'pathOf'],
  ]);

  await console.keyboard.press('Control+p');
  await console.locator('[data-printing]').waitFor();
  await console.getByRole('button', { name: 'Save as PDF' }).click();
  await expect.poll(() => existsSync(pdf)).toBe(true);
  expect(await pagesOf(readFileSync(pdf))).toEqual(['Ana', 'Ben', 'Cy'].map((name) => expect.stringContaining(name)));
}
