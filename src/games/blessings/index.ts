import type { Game } from '../../engine/game.ts';
import { actions, EDITS, type Move } from './actions.ts';
import { machine } from './machine.ts';
import { whyNot } from './rules/why-not.ts';
import { context, type Tale } from './state.ts';
import { cast, gauges, standing, tell } from './story/index.ts';
import { consoleView } from './views/console.ts';
import { preview } from './views/preview.ts';
import { seatView, sheetsView, tableView } from './views/table.ts';

const blessings: Game<Tale, Move> = {
  id: 'blessings',
  name: 'Blessings',
  blurb: 'Fairies with a gift and a failing walk two worlds, in a tale with a moral.',
  credit:
    'After an untitled fairy game drafted for the Game-Fu 8 contest on the Roll Some Dice blog. Its text carries no licence, so only its mechanics are used here, in our own words and under our own title.',
  sampleTitle: 'The Borrowed Bell',
  machine,
  actions,
  context,
  migrations: [],
  whyNot,
  isEdit: ({ type }) => EDITS.some((edit) => edit === type),
  preview,
  tell,
  cast,
  standing,
  gauges,
  views: { console: consoleView, table: tableView, seat: seatView, sheets: sheetsView },
};

export default blessings;
