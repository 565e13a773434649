import type { Game } from '../../engine/game.ts';
import { actions, type GeasaAction } from './actions.ts';
import { machine } from './machine.ts';
import { context, type Tale } from './state.ts';
import { cast, gauges, standing, tell } from './story/index.ts';
import { consoleView } from './views/console.ts';
import { preview } from './views/preview.ts';
import { seatMay, seatView } from './views/seat.ts';
import { tableView } from './views/table.ts';
import { whyNot } from './why-not.ts';

const EDITS = new Set<GeasaAction['type']>([
  'renamePlayer',
  'describePerson',
  'describeFae',
  'addGoal',
  'rewordGoal',
  'rewordSupport',
  'rewordDeal',
  'rewordScene',
  'rewordNpp',
  'closeStory',
  'tell',
]);

const geasa: Game<Tale, GeasaAction> = {
  id: 'geasa',
  name: 'Geasa',
  blurb: 'Mortals with Goals, Fae with bargains, and six dice each. For 2 to 8 players, with no GM.',
  credit: 'Geasa is by Jonathan Lavallee, under CC BY-SA 3.0, and so is our retelling of its rules.',
  sampleTitle: 'The Bell Under Harrow Mere',
  machine,
  actions,
  context,
  migrations: [],
  whyNot,
  // A Geis's mechanic moves the target, so it is more than words.
  isEdit: (action) => EDITS.has(action.type) || (action.type === 'rewordGeis' && action.mechanic === undefined),
  seatMay,
  preview,
  tell,
  cast,
  standing,
  gauges,
  views: { console: consoleView, table: tableView, seat: seatView, sheets: tableView },
};

export default geasa;
