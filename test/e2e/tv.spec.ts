import { games } from '../../src/games/index.ts';
import { expect, test } from '../support/app.ts';
import { auditTv } from '../support/audit.ts';
import { readyToPlay, toBidding } from '../support/geasa.ts';
import { connect } from '../support/socket.ts';

const bidding = { game: 'geasa', actions: [...readyToPlay(), ...toBidding] };

test('the audit notices small text and text that spills', async ({ app }) => {
  await app.open();
  await auditTv(app.tv);
  await app.tv.addStyleTag({ content: 'h1 { font-size: 9px !important } p { translate: 0 90vh }' });
  await expect(auditTv(app.tv)).rejects.toThrow(/text of 9.0 px[^]*spills out of/);
});

for (const { id } of games) {
  test(`${id}: each rule, “Previously” and the largest text size fit the TV`, async ({ app }) => {
    const { rules } = await import(`../../src/games/${id}/content/reference.ts`);
    await app.open({ game: id, sample: true });
    const { call } = await connect(app.server.urls.console);
    const length = ({ text, rulings = [] }) => text.length + rulings.join(' '.repeat(60)).length;
    for (const rule of rules
      .toSorted((a, b) => length(b) - length(a))
      .filter((_, index) => index < 2 || index % 9 === 0)) {
      await call('show', { show: { kind: 'rule', id: rule.id } });
      await expect(app.tv.getByRole('heading')).toHaveText([rule.title]);
      await auditTv(app.tv, rule.id);
    }
    await call('show', { show: { kind: 'previously' } });
    await auditTv(app.tv, 'Previously');
    await app.shot(`previously-${id}`, app.tv);
    await call('show', { show: null });
    await call('look', { scale: 1.2 });
    await app.shot(`large-${id}`, app.tv);
    await auditTv(app.tv, 'the game at 120%');
  });
}

test('a die is seen to travel, except under reduced motion', async ({ app }) => {
  await app.open(bidding);
  await app.tv.evaluate(() => {
    const { animate } = Element.prototype;
    window.flown = [];
    Element.prototype.animate = function (...args) {
      if (this.matches('.die')) window.flown.push(this.dataset.face);
      return animate.apply(this, args);
    };
  });
  await app.press('3');
  await expect.poll(() => app.tv.evaluate('flown')).toContain('3');
  await app.tv.emulateMedia({ reducedMotion: 'reduce' });
  await app.press('4');
  await auditTv(app.tv);
  expect(await app.tv.evaluate('flown')).not.toContain('4');
});

test('the margin and the text size are set against a test card, and a long text is shortened to fit', async ({
  app,
}) => {
  await app.open(bidding);
  await app.command('set up the tv');
  await app.console.getByRole('button', { name: 'Show the test card' }).click();
  await app.console.getByLabel('Margin').fill('8');
  await expect.poll(async () => Math.round((await app.tv.locator('.edge').boundingBox()).x)).toBe(154);
  await app.console.getByLabel('Text size').fill('1.2');
  await expect(app.tv.getByText('This is the smallest text')).toHaveCSS('font-size', /^25\.7/);
  await app.shot('test-card');
  await app.console.getByLabel('Margin').fill('3');
  await app.press('Escape');
  await expect(app.tv.getByText('Test card')).toBeHidden();
  await app.command('show a text');
  await app.prompt.getByRole('textbox').fill('Here lies the miller, who owed the river. '.repeat(400));
  await app.press('Enter');
  await expect(app.tv.getByText('Here lies the miller')).toBeVisible();
  await auditTv(app.tv, 'a text');
});

/** A 4000 by 3000 JPEG, red on its left, that says it was taken with the phone turned. */
async function turnedPhoto(page) {
  const url = await page.evaluate(() => {
    const canvas = Object.assign(document.createElement('canvas'), { width: 4000, height: 3000 });
    Object.assign(canvas.getContext('2d'), { fillStyle: 'red' }).fillRect(0, 0, 2000, 3000);
    return canvas.toDataURL('image/jpeg');
  });
  const jpeg = Buffer.from(url.split(',')[1], 'base64');
  const exif = Buffer.from('ffe100224578696600004d4d002a00000008000101120003000000010006000000000000', 'hex');
  return Buffer.concat([jpeg.subarray(0, 2), exif, jpeg.subarray(2)]);
}

test('pictures come by file, drop or paste, upright and scaled down, or are refused', async ({ app }) => {
  await app.open({ game: 'geasa', actions: readyToPlay() });
  const page = app.console;
  const buffer = await turnedPhoto(page);
  const pick = (name, bytes) =>
    page.locator('input[type=file]').setInputFiles({ name, mimeType: 'image/jpeg', buffer: bytes });
  await app.command('pictures');
  await pick('notes.jpg', Buffer.from('Not a picture'));
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('“notes.jpg” is not a PNG, JPEG or WebP');
  await pick('huge.jpg', Buffer.alloc(26 * 2 ** 20));
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('limit of 25 MB');
  await pick('photo.jpg', buffer);
  await page.getByAltText('Just added').waitFor();
  await app.shot('pictures', page);
  await page.getByRole('button', { name: 'Show it full screen' }).click();
  const seen = await app.tv.getByAltText('Shown to the table').evaluate(async (image) => {
    await image.decode();
    const pen = new OffscreenCanvas(2, 2).getContext('2d');
    pen.drawImage(image, 0, 0, 2, 2);
    const red = (y) => pen.getImageData(1, y, 1, 1).data[0] > 128;
    return [image.naturalWidth, image.naturalHeight, red(0), red(1)];
  });
  expect(seen).toEqual([1920, 2560, true, false]);
  await app.press('Escape');

  for (const [type, use, where] of [
    ['drop', 'Ana', '.portrait img'],
    ['paste', 'Put it behind this scene', '.backdrop img'],
  ]) {
    await page.evaluate(
      ([kind, base64]) => {
        const data = new DataTransfer();
        data.items.add(new File([Uint8Array.fromBase64(base64)], 'photo.jpg'));
        dispatchEvent(
          kind === 'drop'
            ? new DragEvent(kind, { dataTransfer: data })
            : new ClipboardEvent(kind, { clipboardData: data }),
        );
      },
      [type, buffer.toString('base64')],
    );
    await page.getByRole('dialog').getByRole('button', { name: use }).first().click();
    await expect(app.tv.locator(where).first()).toBeVisible();
  }
});
