import { expect } from '../../support/app.ts';
import { auditTv } from '../../support/audit.ts';

/** Answers one field or question with each text. */
export async function answer(app, ...texts) {
  for (const text of texts) {
    await app.type(text);
    await app.press('Enter');
  }
}

/** Plays a turn, and gives the number of keys that it took beside the wager's digits. */
export async function takeTurn(app, wager, die, option) {
  app.presses = 0;
  await app.type(wager);
  await app.press('Enter', die, 'Enter', ...(option ? [option] : []));
  return app.presses;
}

export async function shows(app, name, words) {
  await expect(app.tv.locator('.room')).toContainText(words);
  await auditTv(app.tv, name);
  await app.shot(name);
}
