import type { StoryLine } from '../../../engine/story.ts';
import { byId } from '../../../engine/things.ts';
import { capitalised, clause, counted, listed, sentence, shortened } from '../../../engine/words.ts';
import { ARENA_OPENINGS, EXCHANGES, LAST_STANDS, VICTORIES } from '../content/exchanges.ts';
import { ARENA, RESULT, STAT_NAMES } from '../content/terms.ts';
import { nameOf } from '../rules/find.ts';
import { facing, nextRoll, otherThan, reserveOf, sideNamed } from '../rules/turns.ts';
import type { Context, Roll, Side } from '../state.ts';
import { detail, rated, appended, told, type Moment, type Tellers } from './line.ts';

/** The ids of both sides, with `first` in front. */
function pair({ conflict }: Context, first: 0 | 1 = 0): [string, string] {
  return [conflict!.sides[first].id, conflict!.sides[otherThan(first)].id];
}

/** "A harbour guard" on the roster is "the harbour guard" inside a sentence. */
function spoken(city: Context, id: string): string {
  return byId(city.opponents, id)?.name.replace(/^(The|An?) /, 'the ') ?? nameOf(city, id);
}

function fill(wording: string, city: Context, [me, them]: [string, string]): string {
  return wording.replace(/\{(me|them)\}/g, (_, who) => spoken(city, who === 'me' ? me : them));
}

function fell({ die, reads, result }: Roll): string {
  return `${die}${reads === die ? '' : `, which read as ${reads}`}: ${result}, a ${RESULT[result].name.toLowerCase()}`;
}

function earned({ positive, negative }: Pick<Side, 'positive' | 'negative'>): string {
  const sorts = [positive && `${positive} positive`, negative && `${negative} negative`].filter((sort) => sort !== 0);
  return `${listed(sorts) || 'no'} experience`;
}

/** The line that ends a conflict, as its starter sees it, and the experience that it leaves. */
function ending(after: Context, text: string): StoryLine[] {
  const { sides, ending } = after.conflict!;
  const mark = ending!.winner === null ? {} : { mark: { result: ending!.winner ? 'lost' : 'won' } as const };
  const credited = sides
    .filter((side) => side.difficulty)
    .map((side) => detail('experience', [side.id], `${nameOf(after, side.id)} came away with ${earned(side)}.`));
  return [told('conflict', pair(after), text, mark), ...credited];
}

/** What a result did, once its option is known. */
function exchange({ before, after }: Moment): StoryLine[] {
  const { roll, arena, turns, sides } = after.conflict!;
  if (roll!.choice === null) return [];
  const people = pair(after, roll!.by);
  const [was, now] = [before.conflict!.sides[roll!.by], sides[roll!.by]];
  const gained = earned({ positive: now.positive - was.positive, negative: now.negative - was.negative });
  const wordings = EXCHANGES[arena!][roll!.result][roll!.choice]!;
  const score = `{me} gained ${gained}, and stood at ${now.points} to {them}’s ${sides[otherThan(roll!.by)].points}.`;
  return [
    told('turn', people, fill(wordings[(turns + after.episode) % wordings.length]!, after, people)),
    detail('turn', people, fill(score, after, people)),
    ...(after.conflict!.ending ? ending(after, fill(VICTORIES[arena!], after, people)) : []),
  ];
}

function rolled(_: unknown, moment: Moment): StoryLine[] {
  const { after, step } = moment;
  const roll = after.conflict!.roll!;
  const [me] = pair(after, roll.by);
  const text = `${nameOf(after, me)} rolled ${fell(roll)}.`;
  const line = step === 'choice' ? detail('correction', [me], `Correction: ${text}`) : detail('roll', [me], text);
  return [line, ...exchange(moment)];
}

function brought(city: Context, side: Side): StoryLine[] {
  const name = spoken(city, side.id);
  const names = (sign: number): string =>
    listed(side.called.filter(({ points }) => Math.sign(points) === sign).map((fact) => `“${clause(fact.name)}”`));
  const helps = [names(1) && `relied on ${names(1)}`, names(-1) && `was hampered by ${names(-1)}`].filter(Boolean);
  const parts = listed([`${STAT_NAMES[ARENA[city.conflict!.arena!].stat]} ${side.stat}`, ...side.called.map(rated)]);
  const rolls = side.difficulty ? ` The rolls were ${side.difficulty}.` : '';
  return [
    ...(helps.length ? [told('fact', [side.id], `${name} ${helps.join(', but ')}.`)] : []),
    detail('fact', [side.id], `${name} had ${counted(side.start, 'point')}, from ${parts}.${rolls}`),
  ];
}

export const conflictTellers: Tellers = {
  openConflict({ character, against, stakes }, { after }) {
    const [me, them] = [nameOf(after, character), spoken(after, against)];
    const scene = capitalised(`${shortened(me, 60)} against ${shortened(them, 60)}`);
    const text = `${me} came up against ${them}.${appended(stakes, 'At stake: ')}`;
    // A table that sets no scenes still gets headings in its recap.
    return [told('conflict', [character, against], text, after.scene ? {} : { mark: { scene } })];
  },
  offerStakes: ({ stakes }, { after }) => [
    told('conflict', pair(after), `But something else hung in the balance: ${sentence(stakes)}`),
  ],
  chooseArena: ({ arena }, { after, step }) => [
    told(
      'conflict',
      pair(after),
      `${step === 'facts' ? 'Then things took another turn. ' : ''}${ARENA_OPENINGS[arena]}`,
    ),
  ],
  callFacts: (_, { after }) => after.conflict!.sides.flatMap((side) => brought(after, side)),
  overrule({ character, difficulty }, { after }) {
    const [me] = pair(after, sideNamed(after.conflict!, character));
    return [detail('ruling', [me], `The moderator ruled that it was ${difficulty} for ${nameOf(after, me)}.`)];
  },
  wager({ points }, { after }) {
    const [me] = facing(after.conflict!);
    return [detail('wager', [me.id], `${nameOf(after, me.id)} wagered ${points} of ${counted(me.points, 'point')}.`)];
  },
  roll: rolled,
  correctRoll: rolled,
  choose: (_, moment) => exchange(moment),
  callReserves(_, { before, after }) {
    const { arena, roll, turn } = after.conflict!;
    const people = pair(after, turn);
    const reserve = `${STAT_NAMES[ARENA[arena!].reserve]} ${reserveOf(before)}`;
    const dice = `{me} called up ${reserve} for a ${nextRoll(before).difficulty} roll, and rolled ${fell(roll!)}.`;
    const end = RESULT[roll!.result].good
      ? 'It was enough: {me} won at the very last.'
      : 'It was not enough, and {them} won.';
    return [
      told('reserves', people, fill(LAST_STANDS[arena!], after, people)),
      detail('roll', people, fill(dice, after, people)),
      ...ending(after, fill(end, after, people)),
    ];
  },
  concede: ({ character }, { after }) =>
    ending(after, fill('{me} gave way, and {them} won.', after, pair(after, sideNamed(after.conflict!, character)))),
  callOff(_, { before, after }) {
    const text = fill('{me} and {them} broke off, with nothing settled.', before, pair(before));
    return after.conflict ? ending(after, text) : [told('conflict', pair(before), text)];
  },
  closeConflict: ({ text }, { before }) => [
    text ? told('conflict', pair(before), sentence(text)) : detail('conflict', pair(before), 'The conflict was over.'),
  ],
};
