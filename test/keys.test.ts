import { expect, test } from 'vitest';
import { ideaFor } from '../src/renderer/console/desk/answers.ts';
import { keyOf } from '../src/renderer/console/desk/keys.ts';
import { paperFor } from '../src/renderer/print/paper.ts';

test.each([
  ['the top row', { key: '5', code: 'Digit5' }, '5'],
  ['the numpad', { key: '5', code: 'Numpad5' }, '5'],
  ['the numpad without Num Lock', { key: 'ArrowLeft', code: 'Numpad4' }, '4'],
  ['AZERTY', { key: '(', code: 'Digit5' }, '5'],
  ['AZERTY with Shift', { key: '5', code: 'Digit5', shiftKey: true }, '5'],
  ['AZERTY’s Z', { key: 'z', code: 'KeyW', ctrlKey: true }, 'Mod+Z'],
  ['AZERTY’s full stop', { key: '.', code: 'Comma', ctrlKey: true, shiftKey: true }, 'Mod+.'],
  ['a German slash', { key: '/', code: 'Digit7', shiftKey: true }, '/'],
  ['Caps Lock', { key: 'P', code: 'KeyP' }, 'P'],
  ['Shift', { key: 'P', code: 'KeyP', shiftKey: true }, 'Shift+P'],
  ['a Russian layout', { key: 'з', code: 'KeyP' }, 'P'],
  ['Cmd', { key: 'z', code: 'KeyZ', metaKey: true, shiftKey: true }, 'Mod+Shift+Z'],
])('a key on %s', (_, event, name) => {
  expect(keyOf(event)).toBe(name);
});

test('two typed dice pick from a table of 36 ideas', () => {
  const ideas = Array.from({ length: 36 }, (_, index) => `Idea ${index}`);
  expect(['11', '2 1', '6,6'].map((typed) => ideaFor({ ideas }, typed, Math.random))).toEqual([
    'Idea 0',
    'Idea 6',
    'Idea 35',
  ]);
});

test('the paper follows the locale', () => {
  expect(['en-US', 'fr-CA', 'en-GB', 'pl', 'zh-CN'].map(paperFor)).toEqual(['Letter', 'Letter', 'A4', 'A4', 'A4']);
});
