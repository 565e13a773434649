import type { Game } from '../../engine/game.ts';
import { actions, type NamesAction } from './actions.ts';
import { EDITS, machine } from './machine.ts';
import { whyNot } from './rules/checks.ts';
import { context, type Tale } from './state.ts';
import { tell } from './story/index.ts';
import { cast, gauges, standing } from './story/standing.ts';
import { consoleView } from './views/console.ts';
import { preview } from './views/preview.ts';
import { seatView, sheetsView } from './views/sheets.ts';
import { tableView } from './views/table.ts';

const trueNames: Game<Tale, NamesAction> = {
  id: 'true-names',
  name: 'True Names, Curses and Rage',
  blurb: 'Command spirits by name, curse those who wrong you, and try to keep your temper.',
  credit:
    'The mechanics are from the blog post “True Names, Curses, and Rage”, which credits Weird Writer for the form of its names and curses. The post carries no licence, so all the words here, and the mishap tables, are our own.',
  sampleTitle: 'The Salt Road',
  machine,
  actions,
  context,
  migrations: [],
  whyNot,
  isEdit: ({ type }) => EDITS.includes(type),
  preview,
  tell,
  cast,
  standing,
  gauges,
  views: { console: consoleView, table: tableView, seat: seatView, sheets: sheetsView },
};

export default trueNames;
