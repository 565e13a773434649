import type { StoryLine } from '../../../engine/story.ts';
import { byId } from '../../../engine/things.ts';
import { capitalised, clause, counted, listed, sentence, shortened } from '../../../engine/words.ts';
import { FESTIVALS } from '../content/festivals.ts';
import { MINUTE, type Outcome } from '../content/terms.ts';
import { characterOf, nameOf } from '../rules/find.ts';
import { isLastEpisode } from '../rules/year.ts';
import type { Character, Context } from '../state.ts';
import { detail, appended, told, type Moment, type Tellers } from './line.ts';

const JUDGED: Record<Outcome, string> = {
  won: 'kept the vow',
  lost: 'failed in the vow',
  open: 'was not done with the vow',
};

function chapterOf({ year, episode, episodes }: Context): string {
  const { title } = episodes[episode - 1]!;
  const festival = `${year > 1 ? `Year ${year}, episode` : 'Episode'} ${episode}: ${FESTIVALS[episode - 1]!.name}`;
  return title ? `${festival} — ${shortened(title, 120)}` : festival;
}

function vowsOf({ id, name, goals }: Character): StoryLine {
  if (!goals.length) return told('goal', [id], `${name} was there, with the whole year ahead.`);
  const vows = goals.map(({ text }) => sentence(capitalised(text))).join(' ');
  return told('goal', [id], `${name} made ${goals.length > 1 ? 'these vows' : 'a vow'} for the year: ${vows}`);
}

function healed({ before, after }: Moment): StoryLine[] {
  return before.characters.flatMap(({ id, name, damage }) => {
    const gone = damage.filter((hurt) => !byId(characterOf(after, id).damage, hurt.id));
    const hurts = listed(gone.map((hurt) => `“${clause(hurt.name)}”`));
    return gone.length
      ? [
          told('damage', [id], `Time freed ${name} of ${hurts}.`, {
            detail: gone.every(({ term }) => term === 'short'),
          }),
        ]
      : [];
  });
}

export const yearTellers: Tellers = {
  beginEpisode: (_, { after }) => [
    told('episode', [], FESTIVALS[after.episode - 1]!.opening, { mark: { chapter: chapterOf(after) } }),
    ...(after.episode === 1 ? after.characters.map(vowsOf) : []),
  ],
  setClock(_, { after: { clock } }) {
    const played = counted(Math.floor(clock.banked / MINUTE), 'minute');
    return [detail('clock', [], `The clock ${clock.since === null ? 'stopped at' : 'ran on from'} ${played}.`)];
  },
  startScene({ title, setting }, { after }) {
    const scene = shortened(
      title || `Elsewhere in the city, ${FESTIVALS[after.episode - 1]!.season.toLowerCase()}`,
      120,
    );
    return [told('scene', [], sentence(setting || 'The story moved on through the festival.'), { mark: { scene } })];
  },
  succeed: ({ character, text }, { after }) => [
    told('deed', [character], `Nobody stood in ${nameOf(after, character)}’s way.${appended(text)}`),
  ],
  endEpisode({ summary }, moment) {
    const { name } = FESTIVALS[moment.before.episode - 1]!;
    const ended = told('episode', [], `So ended ${name.replace(/^The /, 'the ')}.${appended(summary)}`);
    const reckoning = told('year', [], 'The year was over, and it was time to see what had become of its vows.', {
      mark: { scene: 'The year’s reckoning' },
    });
    return [ended, ...healed(moment), ...(isLastEpisode(moment.before) ? [reckoning] : [])];
  },
  markGoal({ character, goal, outcome }, { before }) {
    const { name, goals } = characterOf(before, character);
    const { text, outcome: earlier } = byId(goals, goal)!;
    const judged = `${name} ${JUDGED[outcome]}: ${sentence(text)}`;
    return [earlier ? told('correction', [character], `Correction: ${judged}`) : told('goal', [character], judged)];
  },
  beginYear({ leaving = [] }, { before, after }) {
    const staying = after.characters;
    const who = staying.length ? listed(staying.map(({ name }) => name)) : 'The city';
    const gone = before.characters.filter(({ id }) => leaving.includes(id));
    return [
      told(
        'year',
        staying.map(({ id }) => id),
        `${who} went on into a new year.`,
      ),
      ...gone.map(({ id, name }) => told('character', [id], `${name}’s story ended with the old one.`)),
    ];
  },
};
