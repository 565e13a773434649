import { app, clipboard, dialog, Menu, nativeTheme, powerSaveBlocker, screen, type BrowserWindow } from 'electron';
import { existsSync, writeFileSync } from 'node:fs';
import { extname, join } from 'node:path';
import { z } from 'zod';
import { withBackupOffer } from '../campaign/backups.ts';
import { fileNameOf, writeWhole } from '../campaign/files.ts';
import { Core } from '../core/core.ts';
import { takeFile } from '../core/handlers/library.ts';
import { Preferences } from '../core/preferences.ts';
import type { Shell } from '../core/shell.ts';
import { refuse, type Result } from '../engine/result.ts';
import type { DesktopRequest, Saved } from '../protocol/calls.ts';
import { CHANNELS } from '../protocol/wire.ts';
import { openToTheRoom } from '../server/room.ts';
import { consoleBounds } from './decisions/bounds.ts';
import { rectangle } from './decisions/displays.ts';
import { menuFor } from './decisions/menu.ts';
import { pageSize } from './decisions/paper.ts';
import { openPage } from './pages.ts';
import { Tv } from './tv.ts';

const remembered = z.object({ bounds: rectangle.nullable(), maximized: z.boolean() });

/** The console's window, and what the core asks of the system. Make it once the app is ready. */
export class Desktop {
  readonly core: Core;
  #tv: Tv;
  #window: BrowserWindow;
  #menuKey?: string;
  #awake?: number;

  constructor(data: string) {
    const desktop: Shell['desktop'] = { view: () => this.#tv.view, handle: (request) => this.#handle(request) };
    this.core = new Core(data, { save: (name, write) => this.#save(name, write), listen: openToTheRoom, desktop });
    this.#tv = new Tv(this.core);
    this.#window = this.#openConsole(data);
    this.core.onChange = () => this.#keepUp();
    this.#keepUp();
  }

  async open(file?: string): Promise<void> {
    if (this.#window.isVisible() || this.#window.isMinimized()) this.#window.show();
    if (!file) return;
    await takeFile(this.core, file).then(
      () => this.core.publish(),
      (error: unknown) => this.core.warn(withBackupOffer(error, this.core.library.data)),
    );
  }

  #openConsole(data: string): BrowserWindow {
    const preferences = new Preferences(data, 'window.json', remembered, { bounds: null, maximized: false });
    const { bounds, maximized } = preferences.value;
    const placed = consoleBounds(bounds, screen.getAllDisplays(), this.#tv.chosen);
    const backgroundColor = nativeTheme.shouldUseDarkColors ? '#131120' : '#f6f0e2';
    const window = openPage(this.core, 'console', { ...placed, minWidth: 640, minHeight: 420, backgroundColor });
    window.once('ready-to-show', () => {
      window.setBounds(placed);
      if (maximized) window.maximize();
      window.show();
      this.#tv.follow(window);
    });
    window.on('close', () => preferences.set({ bounds: window.getNormalBounds(), maximized: window.isMaximized() }));
    return window.on('closed', () => app.quit());
  }

  #keepUp(): void {
    const { campaign, preferences } = this.core;
    const inSession = !!campaign?.session && !campaign.resuming;
    if (inSession) this.#awake ??= powerSaveBlocker.start('prevent-display-sleep');
    else if (this.#awake !== undefined) this.#awake = void powerSaveBlocker.stop(this.#awake);

    const file = campaign?.store.file ?? '';
    if (file === this.#menuKey) return;
    this.#menuKey = file;
    if (file && process.platform !== 'linux') app.addRecentDocument(file);
    const recent = preferences.value.recent.filter((each) => existsSync(each));
    const template = menuFor(
      { mac: process.platform === 'darwin', playing: !!campaign, recent },
      {
        command: (command) => this.#window.webContents.send(CHANNELS.push, JSON.stringify({ command })),
        open: (each) => void this.open(each),
        chooseFile: () => void this.#chooseFile(),
      },
    );
    const menu = Menu.buildFromTemplate(template);
    // Elsewhere the application's menu would be put on the TV's window too.
    if (process.platform === 'darwin') Menu.setApplicationMenu(menu);
    else this.#window.setMenu(menu);
  }

  async #handle(request: DesktopRequest): Promise<Result<Saved>> {
    if ('paper' in request) return this.#print(request);
    if (request.do === 'mode') this.#tv.use(request.mode);
    else if (request.do === 'display') this.#tv.pick(request.number);
    else if (request.do === 'copy') await clipboard.writeText(request.text);
    else if (request.do === 'identify') this.#tv.identify();
    else if (request.do === 'fullScreen') this.#tv.toggleFullScreen();
    else await this.#chooseFile();
    return { ok: true };
  }

  async #print({ do: as, name, paper, inches }: Extract<DesktopRequest, { paper: unknown }>): Promise<Result<Saved>> {
    const contents = this.#window.webContents;
    const options = { pageSize: pageSize(as, paper, inches) };
    if (as === 'print') {
      return new Promise((done) =>
        contents.print(options, (printed, reason) =>
          done(printed || /cancel/i.test(reason) ? { ok: true } : refuse(`That was not printed: ${reason}.`)),
        ),
      );
    }
    const pdf = await contents.printToPDF({ ...options, preferCSSPageSize: true, generateTaggedPDF: true });
    const write = (path: string): void => writeWhole(path, (draft) => writeFileSync(draft, pdf), true);
    return { ok: true, ...(await this.#save(`${fileNameOf(name)}.pdf`, write)) };
  }

  async #save(name: string, write: (path: string) => Promise<unknown> | void): Promise<Saved> {
    const extension = extname(name).slice(1);
    const { canceled, filePath } = await dialog.showSaveDialog(this.#window, {
      defaultPath: join(app.getPath('documents'), name),
      filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
      properties: ['showOverwriteConfirmation', 'createDirectory'],
    });
    if (canceled) return {};
    await write(filePath);
    return { path: filePath };
  }

  async #chooseFile(): Promise<void> {
    const { filePaths } = await dialog.showOpenDialog(this.#window, {
      defaultPath: app.getPath('documents'),
      filters: [{ name: 'Campaigns and exports', extensions: ['faelight', 'json'] }],
      properties: ['openFile'],
    });
    await this.open(filePaths[0]);
  }
}
