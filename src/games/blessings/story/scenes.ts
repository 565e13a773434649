import { spanOf, timeOf } from '../../../engine/clock.ts';
import { noted, told } from '../../../engine/telling.ts';
import { capitalised, clause } from '../../../engine/words.ts';
import { WORLD_NAMES } from '../content/blessings.ts';
import { fairyOf } from '../rules/find.ts';
import { called } from '../rules/names.ts';
import { corrected, type Tellers } from './lines.ts';
import { endings } from './spells.ts';

const OPENINGS = {
  mortal: ['The fairies walked among mortals', 'The mortal world lay about them', 'They wore their mortal faces'],
  fairy: ['They stood in the Fairy World', 'They wore their own true faces', 'The Fairy World lay about them'],
};

const NUMBERS = 'no a two three four five six seven eight nine ten eleven twelve'.split(' ');

/** "a week and two days" */
function spelledOut(hours: number): string {
  return spanOf(hours)
    .replace(/\d+/g, (count) => NUMBERS[Number(count)] ?? count)
    .replace('a hour', 'an hour');
}

export const sceneTellers: Tellers = {
  setMoral: ({ moral }) => [noted('moral', [], moral ? `The moral was set down: ${moral}` : 'The moral was left open')],
  startScene({ world, setting = '' }, before) {
    const opening = OPENINGS[world][before.scenes % OPENINGS[world].length];
    const scene = `Scene ${before.scenes + 1}: ${capitalised(WORLD_NAMES[world])}`;
    const moral = !before.scenes && before.moral;
    return [
      { ...told('scene', [], setting || opening), mark: { scene } },
      ...(moral ? [told('moral', [], `This was a tale with a moral: ${moral}`)] : []),
    ];
  },
  describeScene: ({ setting }) => [
    noted('scene', [], setting ? `The setting was reworded: ${setting}` : 'The setting was cleared'),
  ],
  correctWorld: ({ world }) => [corrected([], `the scene was in ${WORLD_NAMES[world]}`)],
  endScene: ({ summary }, before, after) => [
    summary ? told('scene', [], summary) : noted('scene', [], `Scene ${before.scenes} ended`),
    ...endings(before, after),
  ],
  passTime: ({ hours }, before, after) => [
    told('time', [], `${spelledOut(hours)} went by`),
    ...endings(before, after),
    noted('time', [], `The clock stood at ${timeOf(after.now).toLowerCase()}`),
  ],
  followMoral: ({ fairy, text }, before) => [
    told(
      'moral',
      [fairy],
      `${called(before, fairy)} held to the moral, whatever the cost, and was the luckier for it`,
      text,
    ),
  ],
  giveIn({ fairy, text }, before) {
    const curse = clause(fairyOf(before, fairy)!.curse) || 'an old failing';
    return [
      told('curse', [fairy], `${called(before, fairy)} gave in to ${curse}, and a Misfortune slipped away`, text),
    ];
  },
  endTale: ({ text }, { moral }) => [
    told('ending', [], text, 'So the tale ended', moral && `And its moral was: ${moral}`),
  ],
};
