import { BrowserWindow, type BrowserWindowConstructorOptions, type IpcMainEvent } from 'electron';
import { join } from 'node:path';
import { ROOT } from '../campaign/samples.ts';
import type { Core, Peer } from '../core/core.ts';
import { receive } from '../core/dispatch.ts';
import { CHANNELS } from '../protocol/wire.ts';
import { mayReload } from './decisions/launch.ts';
import { ORIGIN } from './lockdown.ts';

/** Opens a hidden window on one of our pages. What the page may do follows from `kind`, and from nothing that it says. */
export function openPage(
  core: Core,
  kind: 'console' | 'table',
  options: BrowserWindowConstructorOptions,
): BrowserWindow {
  const window = new BrowserWindow({
    show: false,
    icon: join(ROOT, 'resources/icon.png'),
    ...options,
    webPreferences: {
      preload: join(ROOT, 'out/preload/index.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      // Zooming the console would otherwise zoom the TV, which has the same origin.
      zoomMode: 'isolated',
      ...(kind === 'table' && { focusOnNavigation: false, backgroundThrottling: false }),
    },
  });
  const contents = window.webContents;
  const crashes: number[] = [];
  let peer: Peer | undefined;

  function leave(): void {
    if (peer) core.leave(peer);
    peer = undefined;
  }

  const isOurs = ({ senderFrame }: IpcMainEvent): boolean =>
    senderFrame === contents.mainFrame && senderFrame.url.startsWith(`${ORIGIN}/`);

  contents.ipc.on(CHANNELS.join, (event) => {
    if (!isOurs(event)) return;
    leave();
    // A reloaded page counts its calls from 1 again, so replies to the old one must not reach it.
    const joined: Peer = {
      kind,
      send: (message) => void (peer === joined && !contents.isDestroyed() && contents.send(CHANNELS.push, message)),
    };
    core.join((peer = joined));
  });
  contents.ipc.on(CHANNELS.call, (event, message: unknown) => {
    if (isOurs(event) && peer && typeof message === 'string') void receive(core, peer, message);
  });
  contents.on('render-process-gone', (_, { reason }) => {
    leave();
    if (reason === 'clean-exit' || !mayReload(crashes, Date.now())) return;
    crashes.push(Date.now());
    // Loading from inside this event can crash Electron itself.
    setImmediate(() => contents.isDestroyed() || contents.reload());
  });
  window.on('closed', leave);
  // It fails only when the window is closed while loading.
  window.loadURL(`${ORIGIN}/${kind}`).catch(() => {});
  return window;
}
