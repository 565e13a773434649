import { expect, test } from '../support/app.ts';
import { auditAxe, auditTv } from '../support/audit.ts';
import { readyToPlay } from '../support/geasa.ts';

const NAMES = ['Ana', 'Ben', 'Cy', 'Dee', 'Eli'];
const seated = { game: 'geasa', actions: readyToPlay(NAMES).slice(0, 5) };
const field = (phone, label) => phone.getByLabel(new RegExp(`^${label}$`));

async function write(phone, label, text) {
  await field(phone, label).fill(text);
  await field(phone, label).blur();
}

test('five phones make characters at once, while a sixth page shows the TV', async ({ app }) => {
  await app.open(seated);
  const tv = await app.device(new URL(await app.share()).origin, { width: 1920, height: 1080 });
  const code = await tv.locator('.code').innerText();
  await app.shot('door', tv);
  await expect(app.console.getByRole('group', { name: 'A TV' })).toContainText(code);
  await app.console.getByRole('button', { name: 'Let it in' }).click();
  const phones = [];
  for (const name of NAMES) phones.push(await app.phone(name));

  await Promise.all(
    phones.map(async (phone, index) => {
      await write(phone, 'Person.s name', `Person ${index}`);
      await write(phone, 'Story', `Once there was story ${index}`);
      await write(phone, 'Fae.s name', `Fae ${index}`);
    }),
  );
  for (const index of phones.keys()) {
    await expect(tv.locator('.tv')).toContainText(`Person ${index}`);
    await expect
      .poll(() => JSON.stringify(app.view().players[index]))
      .toMatch(new RegExp(`story ${index}.*Fae ${index}|Fae ${index}.*story ${index}`));
  }
  await expect(app.console.getByRole('button', { name: 'Sharing is on' })).toBeVisible();
  await app.press('Control+z');
  await expect(app.prompt.getByRole('alert')).toContainText('wrote this on a phone');

  await phones[2].getByRole('button', { name: 'Pause the game' }).click();
  await expect(tv.getByRole('heading')).toHaveText(['Let’s pause']);
  await expect(app.prompt).toContainText('Play is paused');
  await auditAxe(phones[2], 'a phone');
  await app.press('Control+.');
  await app.command('share with');
  await app.console.getByRole('button', { name: 'Show the code on the TV' }).click();
  await expect(tv.getByRole('img', { name: 'QR code' })).toBeVisible();
  await auditTv(tv, 'the code');
  await auditAxe(app.console, 'sharing');
  await app.shot('sharing');
  await app.console.getByRole('group', { name: 'Ana’s phone' }).getByRole('button', { name: 'Remove' }).click();
  await expect(phones[0].getByText('Who are you?')).toBeVisible();
  await auditAxe(phones[0], 'the door');
  await app.shot('seats', phones[0]);
});

test('over plain HTTP, a phone whose Wi-Fi drops comes back, keeps its words and applies nothing twice', async ({
  app,
}) => {
  await app.open(seated);
  const phone = await app.phone('Ana');
  // Loopback counts as secure, so what a real address would lack is taken away.
  await phone.addInitScript(() => {
    for (const name of ['randomUUID', 'subtle']) delete Crypto.prototype[name];
    for (const name of ['clipboard', 'wakeLock', 'serviceWorker', 'storage', 'locks']) delete Navigator.prototype[name];
  });
  let sent = 0;
  await phone.routeWebSocket(/socket/, (page) => {
    const server = page.connectToServer();
    // The first action arrives, and its answer is lost.
    page.onMessage((message) => (server.send(message), ++sent === 1 && server.onMessage(() => page.close())));
  });
  await field(phone, 'Story').fill('Half a sent');
  await phone.reload();
  await expect(field(phone, 'Story')).toHaveValue('Half a sent');
  await write(phone, 'Person.s name', 'Marit');
  await expect.poll(() => sent).toBeGreaterThan(1);
  await expect(phone.getByText('Saving…')).toBeHidden();
  await app.goTo('Log');
  await app.console.getByLabel('Search the story').fill('Marit');
  await expect(app.console.getByRole('listbox', { name: 'Lines' }).getByRole('option')).toHaveCount(1);
});

test('an old browser says so, and does not stay blank', async ({ app }) => {
  await app.open(seated);
  const tv = await app.device('about:blank', { width: 1280, height: 720 });
  await tv.addInitScript(() => delete Array.prototype.toSorted);
  await tv.goto(new URL(await app.share()).origin);
  await expect(tv.locator('body')).toHaveText(/^This browser is too old for Faelight, which needs Chrome 111/);
});
