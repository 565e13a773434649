import { resolve } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { consoleBounds } from '../../src/main/decisions/bounds.ts';
import { canPlaceWindows, choose, planTv, viewOf } from '../../src/main/decisions/displays.ts';
import { fileIn, mayReload } from '../../src/main/decisions/launch.ts';
import { menuFor } from '../../src/main/decisions/menu.ts';
import { pageSize } from '../../src/main/decisions/paper.ts';
import { display, LAPTOP, TV } from '../support/displays.ts';

const MONITOR = display(3, 'Desk', [-2560, -300, 2560, 1440]);
const on = ({ bounds: { x, y } }) => ({ x: x + 50, y: y + 50, width: 1000, height: 600 });
const situation = (more) => ({
  console: on(LAPTOP),
  chosen: null,
  mode: 'auto',
  placeable: true,
  seen: false,
  ...more,
});
const chosen = choose(TV, [LAPTOP, TV, MONITOR]);

describe('where the TV’s view goes', () => {
  const renumbered = { ...TV, id: -77 };
  const rescaled = display(9, 'Lounge', [1440, 0, 1280, 720], { scaleFactor: 1.5 });
  const primary = display(2, 'Lounge', [0, 0, 1920, 1080]);
  const beside = display(1, 'Built-in', [-1440, 180, 1440, 900], { internal: true, scaleFactor: 2 });
  const twin = display(4, 'Lounge', [3360, 0, 1920, 1080]);
  const nameless = [display(5, '', [1440, 0, 1920, 1080]), display(6, '', [-1024, 0, 1024, 768])];
  const friends = display(8, 'A friend’s', [1440, 0, 1920, 1080]);

  test.each([
    ['one display, or mirrored ones', { displays: [LAPTOP] }, 'alone'],
    ['a second display', { displays: [LAPTOP, TV] }, TV],
    ['three screens, none chosen', { displays: [MONITOR, LAPTOP, TV] }, MONITOR],
    ['three screens, one chosen', { displays: [MONITOR, LAPTOP, TV], chosen }, TV],
    ['negative coordinates', { displays: [MONITOR, LAPTOP] }, MONITOR],
    ['unplugged', { displays: [LAPTOP], chosen, seen: true }, 'lost'],
    ['unplugged beside a monitor', { displays: [MONITOR, LAPTOP], chosen }, 'lost'],
    ['unplugged, its id passing to the monitor', { displays: [{ ...MONITOR, id: 2 }, LAPTOP], chosen }, 'lost'],
    ['left at home', { displays: [LAPTOP], chosen }, 'alone'],
    ['back under a new id', { displays: [MONITOR, LAPTOP, renumbered], chosen }, renumbered],
    ['back at 150%', { displays: [MONITOR, LAPTOP, rescaled], chosen }, rescaled],
    ['another TV in another house', { displays: [LAPTOP, friends], chosen }, friends],
    ['one of two twins', { displays: [LAPTOP, TV, twin], chosen: choose(twin, [LAPTOP, TV, twin]) }, twin],
    ['the chosen twin unplugged', { displays: [LAPTOP, TV], chosen: choose(twin, [LAPTOP, TV, twin]) }, 'lost'],
    ['no names', { displays: [LAPTOP, ...nameless], chosen: choose(nameless[1], [LAPTOP, ...nameless]) }, nameless[1]],
    ['the TV is the primary display', { displays: [beside, primary], console: on(beside) }, primary],
    ['a closed lid', { displays: [primary], console: on(primary), chosen, seen: true }, 'lost'],
    ['a closed lid, at a desk', { displays: [MONITOR, TV], console: on(MONITOR), chosen }, TV],
    ['the console dragged on to the TV', { displays: [LAPTOP, TV], console: on(TV), chosen }, 'blocked'],
    ['the console across both', { displays: [LAPTOP, TV], console: { ...on(LAPTOP), x: 800 } }, 'blocked'],
    [
      'a maximised console’s overhang',
      { displays: [LAPTOP, TV], console: { x: -8, y: -8, width: 1456, height: 916 } },
      TV,
    ],
    ['native Wayland', { displays: [LAPTOP, TV], placeable: false }, 'unplaceable'],
    ['a window by choice', { displays: [LAPTOP], mode: 'window' }, 'window'],
    ['switched off', { displays: [LAPTOP, TV], mode: 'off' }, 'off'],
  ])('%s', (_, given, expected) => {
    expect(planTv(situation(given))).toEqual(expected.id ? { tv: 'showing', display: expected } : { tv: expected });
  });

  test('the picker names each display, with its size in pixels', () => {
    const now = situation({ displays: [LAPTOP, rescaled] });
    expect(viewOf(now, planTv(now)).displays).toEqual([
      { number: 1, name: 'Built-in, 2880 × 1800', console: true, tv: false },
      { number: 2, name: 'Lounge, 1920 × 1080', console: false, tv: true },
    ]);
  });

  test.each([
    ['first run', null, [LAPTOP, TV], null, [40, 40, 1360, 820]],
    ['first run, the TV being primary', null, [primary, beside], null, [-1400, 220, 1360, 820]],
    ['where it was', on(MONITOR), [LAPTOP, MONITOR], null, [-2510, -250, 1000, 600]],
    ['its display gone', on(MONITOR), [LAPTOP], null, [220, 150, 1000, 600]],
    ['partly off the screen', { ...on(LAPTOP), x: 900, y: -40 }, [LAPTOP], null, [440, 0, 1000, 600]],
    ['larger than the screen', MONITOR.bounds, [LAPTOP], null, [0, 0, 1440, 900]],
    ['last left on the TV', on(TV), [LAPTOP, TV], chosen, [220, 150, 1000, 600]],
    ['only the TV is left', on(LAPTOP), [primary], chosen, [50, 50, 1000, 600]],
  ])('the console opens on screen: %s', (_, was, displays, choice, [x, y, width, height]) => {
    expect(consoleBounds(was, displays, choice)).toEqual({ x, y, width, height });
  });
});

test.each([
  ['linux', '', 'wayland', false],
  ['linux', 'x11', 'wayland', true],
  ['linux', 'wayland', undefined, false],
  ['linux', 'auto', 'x11', true],
  ['darwin', '', 'wayland', true],
])('on %s, with the switch “%s” in a %s session, placing windows is %s', (platform, ozone, session, can) => {
  expect(canPlaceWindows(platform, ozone, session)).toBe(can);
});

test('the menus follow the platform and the open campaign', () => {
  const actions = { command: vi.fn(), open: vi.fn(), chooseFile: vi.fn() };
  const menus = (mac, playing) => menuFor({ mac, playing, recent: ['/a/Salt & Iron.faelight'] }, actions);
  const find = (all, label) => all.flatMap(({ submenu = [] }) => submenu).find((each) => each.label === label);
  expect([true, false].map((mac) => menus(mac, true)[0].label)).toEqual(['Faelight', 'File']);
  expect([true, false].map((playing) => find(menus(false, playing), 'Print…').enabled)).toEqual([true, false]);
  const [recent] = find(menus(false, false), 'Open Recent').submenu;
  recent.click();
  expect([recent.label, actions.open.mock.calls]).toEqual(['Salt && Iron', [['/a/Salt & Iron.faelight']]]);
});

test('a file is found among Chromium’s switches', () => {
  expect(fileIn(['app', 'My tale.FAELIGHT', '--log=x.json'], '/home')).toBe(resolve('/home/My tale.FAELIGHT'));
  expect(fileIn(['app', '.'], '/home')).toBeUndefined();
});

test('a page is reloaded after at most three crashes in a minute', () => {
  expect([mayReload([1, 2], 3), mayReload([1, 2, 3], 4), mayReload([1, 2, 3], 70_000)]).toEqual([true, false, true]);
});

test('a card’s size is in inches for a PDF, and in microns for a printer', () => {
  expect([pageSize('pdf', 'A4'), pageSize('pdf', 'A4', [5, 3]), pageSize('print', 'A4', [5, 3])]).toEqual([
    'A4',
    { width: 5, height: 3 },
    { width: 127_000, height: 76_200 },
  ]);
});
