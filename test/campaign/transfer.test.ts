import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { addPicture, pictureUrl, placePicture } from '../../src/campaign/settings.ts';
import { exportJson, importJson } from '../../src/campaign/transfer.ts';
import { newCampaign, note, playAll, reopen, textsOf } from '../support/campaign.ts';
import { readyToPlay } from '../support/geasa.ts';

const exported = (file) => [...exportJson(file)].join('');

function prepared() {
  const campaign = playAll(
    newCampaign(),
    ...readyToPlay(['Zoë', '李明']),
    { type: 'batch', actions: Array(64).fill(note('hush', { private: true })) },
    note('undone'),
    { type: 'undo' },
  );
  const hash = campaign.amend(() => addPicture(campaign.store, readFileSync('resources/icon.png')));
  campaign.amend(() => placePicture(campaign.store, 'scene', hash));
  campaign.amend(() => campaign.log.edit(1, { starred: true, text: 'Reworded' }));
  const [json, copy] = ['ein Export.json', 'نسخة 副本.faelight'].map((name) =>
    join(dirname(campaign.store.file), name),
  );
  return { campaign, hash, json, copy, text: exported(campaign.store.file) };
}

test.each([
  ['as it was written', (text) => text],
  ['saved on Windows', (text) => `\ufeff${text.replaceAll('\n', '\r\n\r\n')}`],
  ['indented', (text) => JSON.stringify(JSON.parse(text), null, '\t')],
])('an export %s comes back exactly, with its history and pictures', (_, resave) => {
  const { campaign, hash, json, copy, text } = prepared();
  writeFileSync(json, resave(text));
  importJson(json, copy);
  expect(exported(copy)).toBe(text);
  const imported = playAll(reopen(copy), { type: 'redo' });
  expect(textsOf(imported)).toEqual([...textsOf(campaign), 'undone']);
  expect(textsOf(imported, { words: 'reworded' })).toEqual(['Reworded']);
  expect(pictureUrl(imported.store, hash)).toBe(pictureUrl(campaign.store, hash));
});

test('an import never overwrites', () => {
  const { campaign, json, text } = prepared();
  writeFileSync(json, text);
  expect(() => importJson(json, campaign.store.file)).toThrow(/already exists/);
});

const changed = (change) => (text) => {
  const parsed = JSON.parse(text);
  change(parsed);
  return JSON.stringify(parsed);
};

test.each([
  ['cut short', (text) => text.slice(0, 2000), /not JSON, or has been cut short/],
  ['of another program', () => '{"name": "x"}', /not a Faelight export/],
  ['in UTF-16', (text) => Buffer.from(`\ufeff${text}`, 'utf16le'), /not UTF-8/],
  ['from a newer version', changed((all) => (all.version = 99)), /newer version/],
  ['with a spoilt state', changed(({ tables }) => (tables.entry[2].state = 'AAAA')), /after move 3 is unreadable/],
  ['with a gap in its history', changed(({ tables }) => (tables.entry[3].parent = 1)), /moves missing/],
  ['with a number for a list', changed(({ tables }) => (tables.line[0].people = '7')), /no campaign can hold/],
])('an export %s is refused with its cause, and makes no file', (_, spoil, cause) => {
  const { json, copy, text } = prepared();
  writeFileSync(json, spoil(text));
  expect(() => importJson(json, copy)).toThrow(cause);
  expect(existsSync(copy)).toBe(false);
});
