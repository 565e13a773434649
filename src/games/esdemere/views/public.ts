import { byId } from '../../../engine/things.ts';
import { stepOf } from '../rules/find.ts';
import { begunOf } from '../rules/year.ts';
import type { City, Context, HouseRules, Step } from '../state.ts';
import { duelOf, type Duel } from './duel.ts';
import { sheetOf, type Sheet } from './sheet.ts';

export interface YearView {
  step: Step;
  year: number;
  episode: number;
  /** One for each episode that has begun. */
  titles: string[];
}

export interface TableView extends YearView {
  /** Null outside an episode. */
  clock: Context['clock'] | null;
  scene: Context['scene'];
  characters: Sheet[];
  conflict: Duel | null;
}

export interface SeatView extends YearView {
  /** Null once the character has left the story. */
  sheet: Sheet | null;
  /** Only a conflict that they are in. */
  conflict: Duel | null;
}

export interface SheetsView extends YearView {
  characters: Sheet[];
  houseRules: HouseRules;
}

function yearOf(state: City): YearView {
  const { year, episode, episodes } = state.context;
  const step = stepOf(state);
  return { step, year, episode, titles: episodes.slice(0, begunOf(state.context, step)).map(({ title }) => title) };
}

function sheetsOf(city: Context): Sheet[] {
  return city.characters.map((character) => sheetOf(city, character));
}

export function tableView(state: City): TableView {
  const city = state.context;
  const year = yearOf(state);
  return {
    ...year,
    clock: year.step === 'playing' || city.conflict ? city.clock : null,
    scene: city.scene,
    characters: sheetsOf(city),
    conflict: duelOf(city, year.step),
  };
}

export function seatView(state: City, seat: string): SeatView {
  const city = state.context;
  const character = byId(city.characters, seat);
  const year = yearOf(state);
  return {
    ...year,
    sheet: character ? sheetOf(city, character) : null,
    conflict: character && byId(city.conflict?.sides ?? [], seat) ? duelOf(city, year.step) : null,
  };
}

export function sheetsView(state: City): SheetsView {
  return { ...yearOf(state), characters: sheetsOf(state.context), houseRules: state.context.houseRules };
}
