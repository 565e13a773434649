import type { Game } from '../../engine/game.ts';
import { actions, type ActionType, type EsdemereAction } from './actions.ts';
import { machine } from './machine.ts';
import { whyNot } from './rules/why-not.ts';
import { context, type Context } from './state.ts';
import { cast, gauges, standing } from './story/cast.ts';
import { tell } from './story/tell.ts';
import { consoleView } from './views/console.ts';
import { preview } from './views/preview.ts';
import { seatView, sheetsView, tableView } from './views/public.ts';

const WORDS: ActionType[] = ['describeCharacter', 'describeOpponent', 'prepare', 'reword', 'retell'];
/** Work on the roster counts with the words: a moderator who prepares alone has not started a session. */
const ROSTER: ActionType[] = ['addOpponent', 'addOpponentFact', 'setOpponentStats', 'keepOpponent', 'removeOpponent'];
const EDITS = new Set([...WORDS, ...ROSTER]);

const esdemere: Game<Context, EsdemereAction> = {
  id: 'esdemere',
  name: 'Esdemere',
  blurb: 'A year of ambition in the City of Glass Knives: ten festivals, an hour each, with a moderator.',
  credit:
    'Esdemere, or A Year in the City of Glass Knives, is by Thor Hansen. Its rules are given here in our own words.',
  sampleTitle: 'The Year of the Drowned Ledger',
  machine,
  actions,
  context,
  migrations: [],
  whyNot,
  isEdit: ({ type }) => EDITS.has(type),
  preview,
  tell,
  cast,
  standing,
  gauges,
  views: { console: consoleView, table: tableView, seat: seatView, sheets: sheetsView },
};

export default esdemere;
