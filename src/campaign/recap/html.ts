import { stopBefore } from '../../engine/words.ts';
import type { Line } from '../log.ts';
import type { Evening, Recap } from './build.ts';
import { Markup, markup, tint } from './markup.ts';
import { pictureOf } from './picture.ts';
import { STYLE } from './style.ts';

function paragraph(lines: Line[]): Markup {
  const { private: secret, detail, kind } = lines[0]!;
  const sentences = lines.map(
    ({ id, text, starred }) => markup`<span data-line="${id}"${starred && markup` class="starred"`}>${text}</span> `,
  );
  const look = secret || kind === 'note' ? 'note' : detail ? 'dice' : 'story';
  return markup`<p class="${look}">${secret && markup`<b>Private:</b> `}${sentences}</p>\n`;
}

function evening(each: Evening, alone: boolean): Markup {
  const scenes = each.scenes.map(
    ({ chapter, title, colour, paragraphs }) => markup`
      ${chapter !== null && markup`<h3 class="chapter">${chapter}</h3>`}
      ${title !== null && markup`<h3 class="${tint(colour)}">${title}</h3>`}
      ${paragraphs.map(paragraph)}`,
  );
  return markup`<section><h2>${alone ? 'The tale' : each.heading}</h2>
    ${!alone && markup`<p class="under">${each.date}</p>${pictureOf(each)}`}${scenes}</section>`;
}

/** The recap with its styles, to be placed in a page. */
export function articleOf(recap: Recap): string {
  // A recap of one evening opens with its picture.
  const only = recap.evenings.length === 1 ? recap.evenings[0] : undefined;
  const cast = recap.cast.map(
    ({ name, player, colour, about }) =>
      markup`<p><b class="${tint(colour)}"><bdi>${name}</bdi></b>${
        player && player !== name && markup`, played by <bdi>${player}</bdi>`
      }${stopBefore(about[0])} <span>${about.join(' ')}</span></p>`,
  );
  const standing = recap.standing.map(
    ({ title, items }) => markup`<h3>${title}</h3><ul>${items.map((item) => markup`<li>${item}</li>`)}</ul>`,
  );
  return markup`<style>${new Markup(STYLE)}</style><article class="recap">
    <h1>${recap.title}</h1>
    <p class="under">${[recap.game, recap.part ?? only?.heading, only?.date].filter(Boolean).join(' · ')}</p>
    ${only && pictureOf(only)}
    ${cast.length > 0 && markup`<h2>The cast</h2>${cast}`}
    ${recap.evenings.map((each) => evening(each, !!only))}
    ${!recap.evenings.length && markup`<h2>The tale</h2><p class="under">It has not begun yet.</p>`}
    ${standing.length > 0 && markup`<h2>Where things stand</h2>${standing}`}
    <footer>${recap.credit}</footer></article>`.text;
}

/** One file that needs no other, and may load nothing. */
export function pageOf(recap: Recap): string {
  return markup`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${[recap.title, recap.part].filter(Boolean).join(' · ')}</title>
<style>:root { color-scheme: light dark } body { margin: 0; padding: 3rem 1.2rem; background: light-dark(#fffcf4, #1d1a2e) }
@media print { :root { color-scheme: light } body { padding: 0; background: none } }</style>
</head><body>${new Markup(articleOf(recap))}</body></html>
`.text;
}
