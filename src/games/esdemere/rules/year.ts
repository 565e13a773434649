import { byId } from '../../../engine/things.ts';
import { FESTIVALS } from '../content/festivals.ts';
import { MINUTE } from '../content/terms.ts';
import { blankEpisodes, type Context, type Step } from '../state.ts';
import { whyNoSuchGoal } from './characters.ts';
import { aboutCharacter, characterOf, type Effects, type Refusals } from './find.ts';

export function isLastEpisode(city: Context): boolean {
  return city.episode === FESTIVALS.length;
}

/** How many of the year's episodes have begun. The titles of the rest could give their plots away. */
export function begunOf(city: Context, step: Step): number {
  return step === 'making' || step === 'preparing' ? city.episode - 1 : city.episode;
}

export const yearChecks: Refusals = {
  beginEpisode: ({ characters }) => !characters.length && 'An episode needs at least one character. Add one first.',
  setClock: (_, { running, minutes }) =>
    running === undefined &&
    minutes === undefined &&
    'Say whether the clock runs, or how many minutes have been played.',
  succeed: (city, { character }) => aboutCharacter(city, character),
  markGoal: whyNoSuchGoal,
  beginYear(city, { leaving = [] }) {
    const waiting = city.characters.find(({ goals }) => goals.some((goal) => !goal.outcome));
    if (waiting) return `${waiting.name} has a goal that is not judged yet. Mark it won, lost or left open.`;
    return leaving.map((id) => aboutCharacter(city, id)).find(Boolean);
  },
};

export const yearChanges: Effects = {
  beginEpisode(city, { title, at }) {
    if (title) city.episodes[city.episode - 1]!.title = title;
    city.clock = { banked: 0, since: at };
  },
  setClock(city, { running = city.clock.since !== null, minutes, at }) {
    const { banked, since } = city.clock;
    // The wall clock can be put back while this one runs.
    const played = banked + Math.max(0, Math.round(at - (since ?? at)));
    city.clock = { banked: minutes === undefined ? played : minutes * MINUTE, since: running ? at : null };
  },
  startScene(city, { title = '', setting = '' }) {
    city.scene = { title, setting };
  },
  endEpisode(city) {
    const yearEnds = isLastEpisode(city);
    for (const character of city.characters) {
      character.damage = character.damage.filter(({ term }) => term === 'permanent' || (term === 'long' && !yearEnds));
    }
    city.opponents = city.opponents.filter((opponent) => !opponent.passing);
    city.scene = null;
    city.clock = { banked: 0, since: null };
    if (!yearEnds) city.episode++;
  },
  markGoal(city, { character, goal, outcome }) {
    byId(characterOf(city, character).goals, goal)!.outcome = outcome;
  },
  beginYear(city, { leaving = [] }) {
    city.year++;
    city.episode = 1;
    city.episodes = blankEpisodes();
    city.characters = city.characters.filter(({ id }) => !leaving.includes(id));
    for (const character of city.characters) Object.assign(character, { goals: [], won: 0, lost: 0 });
  },
};
