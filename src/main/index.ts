import { app, Menu } from 'electron';
import { mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { defaultDataFolder } from '../campaign/library.ts';
import { fileIn } from './decisions/launch.ts';
import { Desktop } from './desktop.ts';
import { lockDown } from './lockdown.ts';

function run(data: string, file?: string): void {
  lockDown();
  // Keeps Electron from building its default menu, with its developer tools.
  Menu.setApplicationMenu(null);
  // Not awaited: a module that waits for `ready` never lets it come.
  const desktop = app.whenReady().then(() => new Desktop(data));
  const open = (each?: string): void => void desktop.then((ready) => ready.open(each));
  open(file);
  app.on('open-file', (event, path) => {
    event.preventDefault();
    open(path);
  });
  app.on('second-instance', (_event, _argv, _folder, sent) => open((sent as { file?: string } | null)?.file));
  app.once('will-quit', (event) => {
    // Closing the campaign makes it one file again.
    event.preventDefault();
    void desktop.then(({ core }) => core.stop()).finally(() => app.exit());
  });
}

const data = defaultDataFolder();
const userData = resolve(data, 'desktop');
mkdirSync(userData, { recursive: true });
app.setPath('userData', userData);

const file = fileIn(process.argv, process.cwd());
if (app.requestSingleInstanceLock({ file })) run(data, file);
else app.quit();
