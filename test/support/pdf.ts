import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { extractText } from 'unpdf';
import { ROOT } from './command.ts';

const CHINESE = join(
  ROOT,
  'node_modules/@fontsource/noto-sans-sc/files/noto-sans-sc-chinese-simplified-400-normal.woff2',
);

/** Stands in for the Chinese font that a real laptop has, and a bare test machine lacks. */
export async function lendChineseFont(page) {
  await page.evaluate(
    async (base64) => {
      document.fonts.add(
        await new FontFace('Lent', Uint8Array.fromBase64(base64), { unicodeRange: 'U+3000-FFEF' }).load(),
      );
      document.documentElement.style.setProperty('--text', "'Source Sans 3', Lent, sans-serif");
      document.documentElement.style.setProperty('--display', 'Fraunces, Lent, serif');
    },
    readFileSync(CHINESE, 'base64'),
  );
}

/** Each page's text, with one space between words. */
export async function pagesOf(pdf) {
  const { text } = await extractText(new Uint8Array(pdf));
  return text.map((page) => page.normalize('NFKC').replace(/\s+/g, ' '));
}
