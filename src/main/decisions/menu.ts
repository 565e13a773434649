import type { MenuItemConstructorOptions as Item } from 'electron';
import { basename, extname } from 'node:path';

export interface MenuState {
  mac: boolean;
  /** A campaign is open. */
  playing: boolean;
  recent: readonly string[];
}

export interface MenuActions {
  /** Runs one of the console's own commands. */
  command(id: string): void;
  open(file: string): void;
  chooseFile(): void;
}

const RULE: Item = { type: 'separator' };

export function menuFor({ mac, playing, recent }: MenuState, actions: MenuActions): Item[] {
  // The page hears these keys itself, so the menu only shows them. On macOS it gets those that the page leaves.
  const item = (label: string, id: string, accelerator?: string, enabled = playing): Item => ({
    label,
    accelerator,
    enabled,
    registerAccelerator: false,
    click: () => actions.command(`app.${id}`),
  });
  const roles = (...names: Item['role'][]): Item[] => names.map((role) => ({ role }));
  const about = item('About Faelight', 'about', undefined, true);
  const recents = recent.slice(0, 10).map((file): Item => {
    // A single ampersand would mark the next letter as a shortcut.
    return { label: basename(file, extname(file)).replaceAll('&', '&&'), click: () => actions.open(file) };
  });

  return [
    ...(mac
      ? [
          {
            label: 'Faelight',
            submenu: [about, RULE, ...roles('hide', 'hideOthers', 'unhide'), RULE, ...roles('quit')],
          },
        ]
      : []),
    {
      label: 'File',
      submenu: [
        item('All Campaigns', 'close'),
        { label: 'Open or Import…', accelerator: 'CmdOrCtrl+O', click: actions.chooseFile },
        { label: 'Open Recent', enabled: recents.length > 0, submenu: recents },
        RULE,
        item('Save a Copy…', 'saveCopy'),
        item('Export as JSON…', 'export'),
        item('Print…', 'print', 'CmdOrCtrl+P'),
        RULE,
        ...roles(mac ? 'close' : 'quit'),
      ],
    },
    {
      label: 'Edit',
      // Not the undo role, which only knows text: the page sends these to the text field or the game, by focus.
      submenu: [
        item('Undo', 'undo', 'CmdOrCtrl+Z', true),
        item('Redo', 'redo', 'CmdOrCtrl+Shift+Z', true),
        RULE,
        ...roles('cut', 'copy', 'paste', 'selectAll'),
        RULE,
        item('Search the Log', 'log', 'CmdOrCtrl+F'),
      ],
    },
    {
      label: 'Table',
      submenu: [
        item('Pause for Safety', 'pause', 'CmdOrCtrl+.', true),
        item('Blank the TV', 'blank', 'CmdOrCtrl+B', true),
        item('Set Up the TV…', 'tv', undefined, true),
        item('Share with TVs and Phones…', 'sharing'),
        RULE,
        item('Read the Recap', 'recap'),
        item('End the Session…', 'endSession'),
      ],
    },
    { label: 'View', submenu: [...roles('resetZoom', 'zoomIn', 'zoomOut'), RULE, ...roles('togglefullscreen')] },
    ...(mac ? roles('windowMenu') : []),
    {
      role: 'help',
      submenu: [
        item('Commands', 'palette', 'CmdOrCtrl+K', true),
        item('Keys', 'keys', undefined, true),
        item('Rules', 'rules', 'F1'),
        ...(mac ? [] : [RULE, about]),
      ],
    },
  ];
}
