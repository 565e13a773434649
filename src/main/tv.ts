import { app, BrowserWindow, screen } from 'electron';
import { z } from 'zod';
import { Failure } from '../campaign/failure.ts';
import type { Core } from '../core/core.ts';
import { Preferences } from '../core/preferences.ts';
import type { DesktopView, TvMode } from '../protocol/frames.ts';
import { consoleBounds } from './decisions/bounds.ts';
import { canPlaceWindows, choice, choose, inOrder, planTv, viewOf } from './decisions/displays.ts';
import type { Choice, Plan, Rectangle, Situation } from './decisions/displays.ts';
import { openPage } from './pages.ts';

/** Displays change in bursts. */
const SETTLE_MS = 400;
const FLASH_MS = 2500;
const mac = process.platform === 'darwin';

const remembered = z.object({ mode: z.enum(['auto', 'window', 'off']), chosen: choice.nullable() });

/** Carries out `planTv` whenever the displays or the console move. */
export class Tv {
  view: DesktopView = { displays: [], mode: 'auto', tv: 'alone' };
  #core: Core;
  #preferences: Preferences<z.infer<typeof remembered>>;
  #console?: BrowserWindow;
  #mode: TvMode;
  /** Where the view has been shown in this run, chosen or not. */
  #found: Choice | null = null;
  #open?: { window: BrowserWindow; key: string };
  #timer?: NodeJS.Timeout;

  constructor(core: Core) {
    this.#core = core;
    this.#preferences = new Preferences(core.library.data, 'tv.json', remembered, { mode: 'auto', chosen: null });
    this.#mode = this.#preferences.value.mode;
  }

  get chosen(): Choice | null {
    return this.#preferences.value.chosen ?? this.#found;
  }

  follow(console: BrowserWindow): void {
    this.#console = console;
    const changed = (): void => this.#update(false);
    screen.on('display-added', changed).on('display-removed', changed).on('display-metrics-changed', changed);
    console.on('move', changed).on('resize', changed);
    console.on('closed', () => {
      this.#console = undefined;
      this.#close();
    });
    this.#update(true);
  }

  use(mode: TvMode): void {
    this.#preferences.set({ mode: (this.#mode = mode) });
    this.#update(true);
  }

  pick(number: number): void {
    const displays = inOrder(screen.getAllDisplays());
    const display = displays[number - 1];
    if (!display) throw new Failure('That display has gone.');
    this.#preferences.set({ chosen: choose(display, displays) });
    if (viewOf(this.#situation(), { tv: 'off' }).displays[number - 1]!.console) {
      this.#console!.unmaximize();
      this.#console!.setBounds(consoleBounds(this.#console!.getNormalBounds(), displays, this.chosen));
    }
    this.use('auto');
  }

  toggleFullScreen(): void {
    if (this.#open?.key === 'window') this.#open.window.setFullScreen(!this.#open.window.isFullScreen());
  }

  identify(): void {
    for (const [index, { workArea }] of inOrder(screen.getAllDisplays()).entries()) {
      const card = new BrowserWindow({
        ...{ x: workArea.x + 60, y: workArea.y + 60, width: 260, height: 260 },
        ...{ show: false, frame: false, focusable: false, alwaysOnTop: true, skipTaskbar: true },
        webPreferences: { sandbox: true, javascript: false, spellcheck: false, focusOnNavigation: false },
      });
      const page = `<body style="margin:0;background:#0d0c1a;color:#e9c578;font:200px/260px serif;text-align:center">`;
      card.once('ready-to-show', () => card.showInactive());
      card.loadURL(`data:text/html,${encodeURIComponent(page + (index + 1))}`).catch(() => {});
      setTimeout(() => card.isDestroyed() || card.destroy(), FLASH_MS);
    }
  }

  #situation(): Situation {
    const window = this.#console!;
    const ozone = app.commandLine.getSwitchValue('ozone-platform');
    return {
      displays: inOrder(screen.getAllDisplays()),
      console: window.isMinimized() ? window.getNormalBounds() : window.getBounds(),
      chosen: this.chosen,
      mode: this.#mode,
      placeable: canPlaceWindows(process.platform, ozone, process.env.XDG_SESSION_TYPE),
      seen: !!this.#found,
    };
  }

  /** A window that is wrong goes at once, before the system can move it over the console. A new one waits. */
  #update(settled: boolean): void {
    clearTimeout(this.#timer);
    if (!this.#console) return;
    const situation = this.#situation();
    const plan = planTv(situation);
    const key = keyOf(plan);
    if (key !== this.#open?.key) this.#close();
    if (!settled) return void (this.#timer = setTimeout(() => this.#update(true), SETTLE_MS));
    if (plan.display) this.#found = choose(plan.display, situation.displays);
    if (key && !this.#open)
      this.#open = { key, window: plan.display ? this.#fill(plan.display.bounds) : this.#float() };
    this.view = viewOf(situation, plan);
    this.#core.publish();
  }

  #fill(bounds: Rectangle): BrowserWindow {
    // On Linux a window that cannot take the focus also leaves the window manager, and stays on top of everything.
    const focusable = process.platform === 'linux';
    const window = this.#openWindow({ ...bounds, frame: false, focusable, skipTaskbar: true });
    return window.once('ready-to-show', () => {
      // Again, since Windows first sizes a window by the scaling of the primary display.
      window.setBounds(bounds);
      window.showInactive();
      if (mac) window.setSimpleFullScreen(true);
      else window.setFullScreen(true);
    });
  }

  #float(): BrowserWindow {
    const window = this.#openWindow({ width: 960, height: 540, useContentSize: true });
    window.webContents.on('before-input-event', (event, { type, key, isAutoRepeat, control, meta }) => {
      const toggles = /^(f|F|F11)$/.test(key) || (key === 'Escape' && window.isFullScreen());
      if (type !== 'keyDown' || isAutoRepeat || control || meta || !toggles) return;
      event.preventDefault();
      this.toggleFullScreen();
    });
    // Wayland cannot show a window without giving it the focus.
    return window.once('ready-to-show', () => (this.#situation().placeable ? window.showInactive() : window.show()));
  }

  #openWindow(options: Electron.BrowserWindowConstructorOptions): BrowserWindow {
    const window = openPage(this.#core, 'table', { ...options, backgroundColor: '#0d0c1a' });
    // Closed by hand, it stays away for this run only.
    return window.on('closed', () => {
      if (this.#open?.window !== window) return;
      this.#open = undefined;
      this.#mode = 'off';
      this.#update(true);
    });
  }

  #close(): void {
    const window = this.#open?.window;
    this.#open = undefined;
    // Simple full screen hides the Dock and the menu bar until it is left.
    if (mac && window?.isSimpleFullScreen()) window.setSimpleFullScreen(false);
    window?.destroy();
  }
}

/** Names the window that a plan needs, if any. One that would have to move or resize is made anew. */
function keyOf({ tv, display }: Plan): string | undefined {
  if (display) return JSON.stringify([display.bounds, display.scaleFactor]);
  return tv === 'window' || tv === 'unplaceable' ? 'window' : undefined;
}
