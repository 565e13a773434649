import type { Browser, Page } from '@playwright/test';
import type * as E from 'electron';
import { EventEmitter } from 'node:events';
import { readFileSync } from 'node:fs';

/** Chromium cannot load a scheme of ours, so this address stands for it. Nothing is sent there: every request is routed. */
const STAND_IN = 'http://faelight.localhost';
const ORIGIN = 'faelight://app';

export interface System {
  browser: Browser;
  app: EventEmitter;
  windows: Window[];
  respond(request: Request): Response | Promise<Response>;
  /** Requests for anything but our own pages. */
  strays: string[];
  errors: string[];
  prints: E.WebContentsPrintOptions[];
}

/** Runs in the page: the built preload, with the little of `electron` that a sandboxed one gets. */
function preloadWith(source: string): string {
  return `{
    const listeners = new EventTarget();
    window.ipcPush = (channel, args) => listeners.dispatchEvent(new CustomEvent(channel, { detail: args }));
    const electron = {
      contextBridge: { exposeInMainWorld: (name, api) => (window[name] = Object.freeze({ ...api })) },
      ipcRenderer: {
        send: (channel, ...args) => void window.ipcSend(channel, structuredClone(args)),
        on: (channel, listener) => listeners.addEventListener(channel, ({ detail }) => listener({}, ...detail)),
      },
      webUtils: { getPathForFile: (file) => window.droppedFrom + '/' + file.name },
    };
    ((require) => { ${source} })((name) => { if (name !== 'electron') throw new Error('No ' + name + ' in a sandbox'); return electron; });
  }`;
}

type Used = 'send' | 'isDestroyed' | 'reload' | 'print' | 'printToPDF' | 'setWindowOpenHandler';

class Contents extends EventEmitter implements Pick<E.WebContents, Used> {
  readonly ipc = new EventEmitter();
  readonly mainFrame = { url: '' };
  openHandler?: (details: E.HandlerDetails) => E.WindowOpenHandlerResponse;
  #window: Window;
  #system: System;

  constructor(window: Window, system: System) {
    super();
    this.#window = window;
    this.#system = system;
  }

  send(channel: string, ...args: unknown[]): void {
    if (this.isDestroyed()) throw new TypeError('Object has been destroyed');
    const message = [channel, structuredClone(args)];
    const push = (page: Page): Promise<unknown> => page.evaluate(`window.ipcPush(...${JSON.stringify(message)})`);
    // Electron too drops a message for a page that is going.
    this.#window.page.then(push).catch(() => {});
  }

  isDestroyed = (): boolean => this.#window.isDestroyed();
  reload = (): void => void this.#window.page.then((page) => page.reload());

  setWindowOpenHandler(handler: (details: E.HandlerDetails) => E.WindowOpenHandlerResponse): void {
    this.openHandler = handler;
  }

  print(options: E.WebContentsPrintOptions = {}, done?: (success: boolean, reason: string) => void): void {
    if (!options.pageSize && !options.usePrinterDefaultPageSize) throw new Error('A page size is needed');
    this.#system.prints.push(options);
    done?.(false, 'Print job canceled');
  }

  async printToPDF({ pageSize = 'Letter', preferCSSPageSize }: E.PrintToPDFOptions): Promise<Buffer> {
    const size =
      typeof pageSize === 'string'
        ? { format: pageSize }
        : { width: `${pageSize.width}in`, height: `${pageSize.height}in` };
    return (await this.#window.page).pdf({ ...size, preferCSSPageSize });
  }
}

type Shown = 'show' | 'showInactive' | 'isVisible' | 'isMinimized' | 'close' | 'destroy' | 'isDestroyed' | 'loadURL';
type Sized = 'getBounds' | 'getNormalBounds' | 'setBounds' | 'maximize' | 'unmaximize' | 'isMaximized';
type Filled = 'setFullScreen' | 'isFullScreen' | 'setSimpleFullScreen' | 'isSimpleFullScreen' | 'setMenu';

/** A `BrowserWindow` whose page is a real one in Chromium. */
export class Window extends EventEmitter implements Pick<E.BrowserWindow, Shown | Sized | Filled> {
  readonly options: E.BrowserWindowConstructorOptions;
  readonly webContents: Contents;
  readonly page: Promise<Page>;
  url = '';
  shown: 'focused' | 'inactive' | null = null;
  menu: E.Menu | null = null;
  #bounds: E.Rectangle;
  #state = { destroyed: false, maximized: false, full: false };

  constructor(system: System, options: E.BrowserWindowConstructorOptions) {
    super();
    const { x = 0, y = 0, width = 800, height = 600 } = (this.options = options);
    this.#bounds = { x, y, width, height };
    this.webContents = new Contents(this, system);
    this.page = this.#open(system);
    system.windows.push(this);
    system.app.emit('web-contents-created', {}, this.webContents);
  }

  async #open(system: System): Promise<Page> {
    const { width, height } = this.#bounds;
    const page = await system.browser.newPage({ viewport: { width, height }, locale: 'en-GB' });
    page.on('pageerror', (error) => system.errors.push(error.message));
    page.on(
      'console',
      (message) => /Content Security Policy/.test(message.text()) && system.errors.push(message.text()),
    );
    await page.route('**', async (route) => {
      const url = route.request().url();
      if (!url.startsWith(`${STAND_IN}/`)) return (system.strays.push(url), route.abort());
      const response = await system.respond(new Request(url.replace(STAND_IN, ORIGIN)));
      const body = Buffer.from(await response.arrayBuffer());
      return route.fulfill({ status: response.status, headers: Object.fromEntries(response.headers), body });
    });
    const preload = this.options.webPreferences?.preload;
    if (!preload) return page;
    const { ipc, mainFrame } = this.webContents;
    await page.exposeFunction('ipcSend', (channel: string, args: unknown[]) => {
      mainFrame.url = page.url().replace(STAND_IN, ORIGIN);
      if (!this.isDestroyed()) ipc.emit(channel, { senderFrame: mainFrame }, ...args);
    });
    await page.addInitScript(preloadWith(readFileSync(preload, 'utf8')));
    return page;
  }

  async loadURL(url: string): Promise<void> {
    await (await this.page).goto((this.url = url).replace(ORIGIN, STAND_IN));
    if (!this.isDestroyed()) this.emit('ready-to-show');
  }

  #alive(): this {
    if (this.isDestroyed()) throw new TypeError('Object has been destroyed');
    return this;
  }

  show = (): void => void (this.#alive().shown = 'focused');
  showInactive = (): void => void (this.#alive().shown = 'inactive');
  isVisible = (): boolean => !!this.#alive().shown;
  isMinimized = (): boolean => !this.#alive();
  getBounds = (): E.Rectangle => ({ ...this.#alive().#bounds });
  getNormalBounds = this.getBounds;
  maximize = (): void => void (this.#alive().#state.maximized = true);
  unmaximize = (): void => void (this.#alive().#state.maximized = false);
  isMaximized = (): boolean => this.#alive().#state.maximized;
  setFullScreen = (full: boolean): void => void (this.#alive().#state.full = full);
  isFullScreen = (): boolean => this.#alive().#state.full;
  setSimpleFullScreen = this.setFullScreen;
  isSimpleFullScreen = this.isFullScreen;
  setMenu = (menu: E.Menu | null): void => void (this.#alive().menu = menu);
  isDestroyed = (): boolean => this.#state.destroyed;

  setBounds(bounds: Partial<E.Rectangle>): void {
    Object.assign(this.#alive().#bounds, bounds);
    this.emit('move');
  }

  close(): void {
    this.#alive().emit('close');
    this.destroy();
  }

  destroy(): void {
    this.#alive().#state.destroyed = true;
    void this.page.then((page) => page.close());
    this.emit('closed');
  }
}
