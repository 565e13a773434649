import type { Browser } from '@playwright/test';
import type * as E from 'electron';
import { EventEmitter } from 'node:events';
import { registerHooks } from 'node:module';
import { pathToFileURL } from 'node:url';
import { Window, type System } from './window.ts';

type Display = Pick<E.Display, 'id' | 'label' | 'internal' | 'scaleFactor' | 'bounds' | 'workArea'>;

let launches = 0;

/** Stands in for `electron`, so that the built main bundle runs under Node. It shows nothing of Electron's own behaviour. */
export class Double implements System {
  readonly browser: Browser;
  readonly app = new EventEmitter();
  readonly windows: Window[] = [];
  readonly strays: string[] = [];
  readonly errors: string[] = [];
  readonly prints: E.WebContentsPrintOptions[] = [];
  readonly awake = new Set<number>();
  readonly exited = Promise.withResolvers<void>();
  respond!: System['respond'];
  displays: Display[];
  /** What the next dialog answers with. */
  path = '';
  clipboard = '';
  firstInstance = true;
  sandboxed = false;
  applicationMenu: E.Menu | null = null;
  guards: { permits?(): boolean; blocked?: string[]; spellcheck?: boolean } = {};
  #screen = new EventEmitter();
  #ready = false;
  #quitting = false;

  constructor(browser: Browser, displays: Display[]) {
    this.browser = browser;
    this.displays = displays;
  }

  plug(displays: Display[]): void {
    const event = displays.length < this.displays.length ? 'display-removed' : 'display-added';
    this.displays = displays;
    this.#screen.emit(event);
    this.#screen.emit('display-metrics-changed');
  }

  async launch(main: string): Promise<void> {
    const name = `electron${++launches}`;
    const electron = this.#module();
    Object.assign(globalThis, { [name]: electron });
    const url = `data:text/javascript,export const { ${Object.keys(electron).join()} } = globalThis.${name}`;
    const hooks = registerHooks({
      resolve: (specifier, context, next) =>
        specifier === 'electron' ? { url, shortCircuit: true } : next(specifier, context),
    });
    await import(`${pathToFileURL(main).href}?${name}`).finally(() => hooks.deregister());
    this.#ready = true;
    this.app.emit('ready');
  }

  quit = (): void => {
    if (this.#quitting) return;
    this.#quitting = true;
    for (const window of this.windows) if (!window.isDestroyed()) window.close();
    let prevented = false;
    this.app.emit('will-quit', { preventDefault: () => (prevented = true) });
    if (!prevented) this.exited.resolve();
  };

  #when(ready: boolean, what: string): void {
    if (this.#ready !== ready) throw new Error(`${what} works only ${ready ? 'after' : 'before'} the app is ready`);
  }

  #module(): Record<string, unknown> {
    const ready = new Promise<void>((resolve) => this.app.once('ready', resolve));
    const app = {
      whenReady: () => ready,
      setPath: () => this.#when(false, 'setPath'),
      getPath: (name) => `/${name}`,
      enableSandbox: () => (this.#when(false, 'enableSandbox'), void (this.sandboxed = true)),
      requestSingleInstanceLock: () => this.firstInstance,
      addRecentDocument: () => {},
      commandLine: { getSwitchValue: () => 'x11' } satisfies Partial<E.CommandLine> as unknown as E.CommandLine,
      quit: this.quit,
      exit: () => this.exited.resolve(),
    } satisfies Partial<E.App>;
    const defaultSession = {
      setPermissionRequestHandler: (handler) => {
        this.guards.permits = () => {
          let granted = true;
          handler!(null as never, 'media', (answer) => (granted = answer), null as never);
          return granted;
        };
      },
      setPermissionCheckHandler: () => {},
      setSpellCheckerEnabled: (on) => void (this.guards.spellcheck = on),
      webRequest: {
        onBeforeRequest: ({ urls }: E.WebRequestFilter) => void (this.guards.blocked = urls),
      } as unknown as E.WebRequest,
    } satisfies Partial<E.Session>;
    const getAllDisplays = (): E.Display[] => (
      this.#when(true, 'screen'),
      structuredClone(this.displays) as E.Display[]
    );
    return {
      app: Object.assign(this.app, app),
      session: { defaultSession },
      screen: Object.assign(this.#screen, { getAllDisplays } satisfies Partial<E.Screen>),
      BrowserWindow: Window.bind(null, this),
      protocol: {
        registerSchemesAsPrivileged: () => this.#when(false, 'registerSchemesAsPrivileged'),
        handle: (_, handler) => (this.#when(true, 'protocol.handle'), void (this.respond = handler)),
      } satisfies Partial<E.Protocol>,
      Menu: {
        buildFromTemplate: (items) => ({ items }) as unknown as E.Menu,
        setApplicationMenu: (menu) => void (this.applicationMenu = menu),
      } satisfies Partial<typeof E.Menu>,
      dialog: {
        showSaveDialog: async () => ({ canceled: !this.path, filePath: this.path }),
        showOpenDialog: async () => ({ canceled: !this.path, filePaths: this.path ? [this.path] : [] }),
      } satisfies Partial<E.Dialog>,
      powerSaveBlocker: {
        start: (type) => (type === 'prevent-display-sleep' ? this.awake.add(this.awake.size).size - 1 : -1),
        stop: (id) => this.awake.delete(id),
      } satisfies Partial<E.PowerSaveBlocker>,
      clipboard: { writeText: async (text) => void (this.clipboard = text) } satisfies Partial<E.Clipboard>,
      nativeTheme: { shouldUseDarkColors: false } satisfies Partial<E.NativeTheme>,
    };
  }
}
