import { shortened } from '../../engine/words.ts';
import type { Evening, Scene } from './build.ts';
import { markup, tint, type Markup } from './markup.ts';

const WIDTH = 680;
const MARKS_ACROSS = 13;
const GAUGE_HEIGHT = 26;

/** The evening in one picture: its scenes along a line, their conflicts above, and the game's gauges below. */
export function pictureOf({ scenes }: Evening): Markup | null {
  const played = scenes.filter(({ title }) => title !== null);
  if (!played.length) return null;
  const gauges = played.at(-1)!.gauges;
  const readings = gauges?.readings ?? [];
  const left = readings.length ? 130 : 0;
  const step = (WIDTH - left) / played.length;
  const across = Math.max(1, Math.floor((step - 4) / MARKS_ACROSS));
  const rows = Math.max(...played.map(({ results }) => Math.ceil(results.length / across)));
  const line = rows * MARKS_ACROSS + 6;
  const most = Math.max(1, ...played.flatMap((scene) => scene.gauges?.readings.map(({ value }) => value) ?? []));
  const top = line + 52;

  const sceneAt = ({ title, colour, results }: Scene, index: number): Markup => {
    const middle = left + step * (index + 0.5);
    const marks = results.map((result, n) => {
      const inRow = Math.min(across, results.length - n + (n % across));
      const x = middle + ((n % across) - (inRow - 1) / 2) * MARKS_ACROSS;
      const y = line - 9 - Math.floor(n / across) * MARKS_ACROSS;
      const shape = result === 'won' ? 'm0-5 5 5-5 5-5-5z' : 'm-4-4 8 8m0-8-8 8';
      return markup`<path class="${result}" d="M${x.toFixed(1)} ${y}${shape}"/>`;
    });
    const room = Math.floor(step / 6.5);
    return markup`<g class="${tint(colour)}"><title>${title}</title>${marks}
      <rect x="${middle - step * 0.48}" y="${line}" width="${step * 0.96}" height="12" rx="6"/>
      <text x="${middle}" y="${line + 27}">${room >= 7 ? shortened(title!, room) : room >= 2 && index + 1}</text></g>`;
  };

  const gaugeAt = ({ id, label, colour }: (typeof readings)[number], row: number): Markup => {
    const y = top + (row + 0.5) * GAUGE_HEIGHT;
    const beads = played.map((scene, index) => {
      const value = scene.gauges?.readings.find((each) => each.id === id)?.value ?? 0;
      const x = left + step * (index + 0.5);
      const radius = Math.min(step / 2, value ? 7 + (5.5 * value) / most : 2);
      const number = value > 0 && radius >= 7 && markup`<text class="bead" x="${x}" y="${y + 4}">${value}</text>`;
      return markup`<circle cx="${x}" cy="${y}" r="${radius}"/>${number}`;
    });
    return markup`<g class="${tint(colour)}"><text class="side" x="0" y="${y + 4}">${shortened(label, 19)}</text>
      <path class="thread" d="M${left} ${y}H${WIDTH}"/>${beads}</g>`;
  };

  const results = played.flatMap((scene) => scene.results);
  const won = results.filter((result) => result === 'won').length;
  const height = readings.length ? top + readings.length * GAUGE_HEIGHT : line + 34;
  const tally = results.length ? ` Conflicts: ${won} won (◆) and ${results.length - won} lost (✕).` : '';
  const caption = `The evening, scene by scene.${tally}`;
  const heading = readings.length > 0 && markup`<text class="side head" x="0" y="${top - 4}">${gauges!.title}</text>`;
  return markup`<figure><svg viewBox="0 0 ${WIDTH} ${height}" role="img" aria-label="${caption}">
    ${played.map(sceneAt)}${heading}${readings.map(gaugeAt)}</svg><figcaption>${caption}</figcaption></figure>`;
}
