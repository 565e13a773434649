import { stopBefore } from '../../engine/words.ts';
import type { Line } from '../log.ts';
import type { Evening, Recap } from './build.ts';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** Makes text inert in CommonMark, on GitHub (links, mentions, emoji, maths) and in Obsidian (tags, comments). */
function escaped(text: string): string {
  return text
    .trim()
    .replace(/[\\`*_[\]#|~$^{}@]|[%=](?=[%=])|(?<=[%=])[%=]|:(?=\S)|(?<=www)\.|(?<=\])\(/gi, '\\$&')
    .replace(/[&<>]/g, (character) => ENTITIES[character]!)
    .split(/\s*[\r\n]\s*/)
    .map((line) => line.replace(/^[-+=]/, '\\$&').replace(/^(\d+)([.)])/, '$1\\$2'))
    .join('  \n');
}

const inline = (text: string): string => escaped(text.replace(/\s+/g, ' '));

function paragraph(lines: Line[]): string {
  const text = lines.map((line) => `${line.starred ? '★ ' : ''}${escaped(line.text)}`).join(' ');
  const { private: secret, detail, kind } = lines[0]!;
  if (!secret && !detail && kind !== 'note') return text;
  return `> ${secret ? '**Private:** ' : ''}${text.replaceAll('\n', '\n> ')}`;
}

/** The evening's picture, as a table: neither GitHub nor Obsidian shows the same inline drawing. */
function overview({ scenes }: Evening): string[] {
  const played = scenes.filter(({ title }) => title !== null);
  if (played.length < 2) return [];
  const gauges = played.at(-1)!.gauges;
  const rows = played.map(({ title, results, gauges: then }) => [
    inline(title!),
    ...['won', 'lost'].map((result) => results.filter((each) => each === result).length),
    ...(gauges?.readings ?? []).map(({ id }) => then?.readings.find((each) => each.id === id)?.value ?? ''),
  ]);
  const heads = ['Scene', 'Won', 'Lost', ...(gauges?.readings ?? []).map(({ label }) => inline(label))];
  const table = [heads, heads.map((_, index) => (index ? '--:' : '---')), ...rows];
  const caption = gauges?.readings.length ? [`_${inline(gauges.title)} as the scene ended, by name._`] : [];
  return [table.map((cells) => `| ${cells.join(' | ')} |`).join('\n'), ...caption];
}

export function markdownOf(recap: Recap): string {
  const blocks = [`# ${inline(recap.title)}`, `_${inline([recap.game, recap.part].filter(Boolean).join(' · '))}_`];
  if (recap.cast.length) {
    const cast = recap.cast.map(({ name, player, about }) => {
      const playedBy = player && player !== name ? `, played by ${inline(player)}` : '';
      return `- **${inline(name)}**${playedBy}${stopBefore(about[0])} ${about.map(inline).join(' ')}`.trimEnd();
    });
    blocks.push('## The cast', cast.join('\n'));
  }
  for (const evening of recap.evenings) {
    blocks.push(`## ${inline(evening.heading)}`, `_${evening.date}_`, ...overview(evening));
    for (const { chapter, title, paragraphs } of evening.scenes) {
      if (chapter !== null) blocks.push(`### ❦ ${inline(chapter)}`);
      if (title !== null) blocks.push(`### ${inline(title)}`);
      blocks.push(...paragraphs.map(paragraph));
    }
  }
  if (!recap.evenings.length) blocks.push('The tale has not begun yet.');
  if (recap.standing.length) blocks.push('## Where things stand');
  for (const { title, items } of recap.standing) {
    blocks.push(`### ${inline(title)}`, items.map((item) => `- ${inline(item)}`).join('\n'));
  }
  return `${[...blocks, '---', inline(recap.credit)].join('\n\n')}\n`;
}
