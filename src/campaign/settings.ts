import { hash } from 'node:crypto';
import { Failure } from './failure.ts';
import type { Store } from './store.ts';

/** What a campaign keeps outside undo. */
export interface Settings {
  id: string;
  game: string;
  title: string;
  lines: string;
  veils: string;
  /** Hashes by slot: "scene", or "portrait:" and a cast member's id. */
  pictures: Record<string, string>;
}

const PICTURE = 'picture:';

export function readSettings(store: Store): Settings {
  const rows = store.all<{ key: string; value: string }>('SELECT key, value FROM setting');
  const value = (name: string): string => rows.find(({ key }) => key === name)?.value ?? '';
  const pictures = rows.filter(({ key }) => key.startsWith(PICTURE));
  return {
    id: value('id'),
    game: value('game'),
    title: value('title'),
    lines: value('lines'),
    veils: value('veils'),
    pictures: Object.fromEntries(pictures.map(({ key, value }) => [key.slice(PICTURE.length), value])),
  };
}

export function writeSetting(store: Store, key: string, value: string | null): void {
  if (value === null) store.run('DELETE FROM setting WHERE key = ?', key);
  else store.run('INSERT OR REPLACE INTO setting VALUES (?, ?)', key, value);
}

export function placePicture(store: Store, slot: string, picture: string | null): void {
  writeSetting(store, PICTURE + slot, picture);
}

/** Goes by the bytes, never by what a sender or a stranger's file calls them. */
function mimeOf(bytes: Buffer): string {
  const start = bytes.toString('latin1', 0, 12);
  if (start.startsWith('\x89PNG\r\n')) return 'image/png';
  if (start.startsWith('\xff\xd8\xff')) return 'image/jpeg';
  if (start.startsWith('RIFF') && start.endsWith('WEBP')) return 'image/webp';
  throw new Failure('That is not a PNG, JPEG or WebP picture.');
}

export function addPicture(store: Store, bytes: Buffer): string {
  const name = hash('sha256', bytes);
  store.run('INSERT OR IGNORE INTO picture VALUES (?, ?, ?)', name, mimeOf(bytes), bytes);
  return name;
}

export function pictureUrl(store: Store, name: string): string {
  const row = store.get<{ bytes: Buffer }>('SELECT bytes FROM picture WHERE hash = ?', name);
  if (!row) throw new Failure('This campaign has no such picture.');
  return `data:${mimeOf(row.bytes)};base64,${row.bytes.toString('base64')}`;
}
