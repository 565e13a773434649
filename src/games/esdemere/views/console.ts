import { whyNoFact, whyNoSeat } from '../rules/characters.ts';
import { whyNotAfford } from '../rules/experience.ts';
import { whyNotReady } from '../rules/opening.ts';
import { whyNot, whyNotNow } from '../rules/why-not.ts';
import type { City, Context, HouseRules, Opponent } from '../state.ts';
import { tableView, type TableView } from './public.ts';
import type { Sheet } from './sheet.ts';

/** Moves whose button depends on the step alone. */
const BY_STEP = [
  'setClock',
  'startScene',
  'succeed',
  'openConflict',
  'endEpisode',
  'markGoal',
  'offerStakes',
  'chooseArena',
  'overrule',
  'concede',
  'callOff',
  'spendExperience',
  'takeDamage',
  'correctPoints',
  'correctWager',
  'correctRoll',
] as const;

type Why<K extends string> = Record<K, string | null>;

export interface ConsoleSheet extends Sheet {
  fresh: boolean;
  why: Why<'conflict' | 'addFact' | 'spendExperience' | 'takeDamage' | 'remove'>;
}

export interface ConsoleOpponent extends Opponent {
  why: Why<'keep' | 'remove'>;
}

export interface ConsoleView extends Omit<TableView, 'characters'> {
  characters: ConsoleSheet[];
  opponents: ConsoleOpponent[];
  episodes: Context['episodes'];
  houseRules: HouseRules;
  why: Why<(typeof BY_STEP)[number] | 'addCharacter' | 'roster'>;
}

export function consoleView(state: City, table = tableView(state)): ConsoleView {
  const city = state.context;
  const why = {
    addCharacter: whyNoSeat(city),
    roster: city.opponents.length ? null : 'The roster is empty. Add an opponent first.',
  } as ConsoleView['why'];
  for (const type of BY_STEP) why[type] = whyNotNow(state, type);
  return {
    ...table,
    characters: city.characters.map((character, index) => ({
      ...table.characters[index]!,
      fresh: character.fresh,
      why: {
        conflict: whyNotReady(character),
        addFact: whyNoFact(city, character, 1),
        spendExperience: why.spendExperience ?? whyNotAfford(character, 'positive', 1),
        takeDamage: why.takeDamage ?? whyNotAfford(character, 'negative', 1),
        remove: whyNot(state, { type: 'removeCharacter', character: character.id }),
      },
    })),
    opponents: city.opponents.map((opponent) => ({
      ...opponent,
      why: {
        keep: whyNot(state, { type: 'keepOpponent', opponent: opponent.id }),
        remove: whyNot(state, { type: 'removeOpponent', opponent: opponent.id }),
      },
    })),
    episodes: city.episodes,
    houseRules: city.houseRules,
    why,
  };
}
