import { timeOf } from '../../../engine/clock.ts';
import type { StoryLine } from '../../../engine/story.ts';
import { noted, told } from '../../../engine/telling.ts';
import { clause } from '../../../engine/words.ts';
import type { NamesAction } from '../actions.ts';
import { findCurse } from '../rules/curses.ts';
import { nameOf } from '../rules/roster.ts';
import type { MomentOf, NamesState, RolledMoment, Tale } from '../state.ts';
import { bookkeeping } from './bookkeeping.ts';
import { type Tellers } from './tellers.ts';
import { callingTold, curseOn, cursingTold, endings, outcomeTold, quoted, timeTold } from './moments.ts';
import { peopleIn, rollTold, workingTold } from './rolls.ts';

function sceneOpened({ scene, scenes }: Tale, now: number): StoryLine {
  const when = scenes === 1 ? 'So the tale began' : `It was ${timeOf(now).toLowerCase()} of the tale`;
  return { ...told('scene', [], scene!.setting || when), mark: { scene: scene!.title } };
}

function declared(moment: RolledMoment, ...sentences: string[]): StoryLine[] {
  return [told(moment.kind, peopleIn(moment), ...sentences), workingTold(moment)];
}

const ATTACKS = {
  begins: (name: string) => `${name} was attacked, and shook off the depression to fight`,
  ends: (name: string) => `The attacker was gone, and the depression closed over ${name} again`,
  wounds: (name: string) => `${name} was badly hurt, and the pain drove the depression out for good`,
};

const WITHDRAWN = { calling: 'calling', cursing: 'curse', provocation: 'provocation', crisis: 'crisis' };

const tellers: Tellers = {
  ...bookkeeping,
  learnName: ({ caller, thing }, _, after) => [
    (after.scenes ? told : noted)(
      'true name',
      [caller, thing],
      `${nameOf(after, caller)} learned the true name of ${nameOf(after, thing)}`,
    ),
  ],

  openScene: (_, __, after) => [sceneOpened(after, after.now)],
  resumeScene: (_, { scene }) => [
    {
      ...told('scene', [], 'The tale went on from where it had rested'),
      mark: { scene: `${scene!.title}, continued` },
    },
  ],
  endScene: ({ summary }, { scene }) => [
    summary ? told('summary', [], summary) : noted('scene', [], `“${clause(scene!.title)}” ended`),
  ],
  narrate: ({ text }) => [text ? told('narration', [], text) : noted('narration', [], 'The scene went on')],
  passTime(_, __, after) {
    const time = after.moment as MomentOf<'time'>;
    const ended = endings(after, time).map((text, index) => told('expiry', [time.ended[index]!.who], text));
    return [told('time', [], `${timeTold(time)} passed`), ...ended];
  },

  callName(_, __, after) {
    const calling = after.moment as MomentOf<'calling'>;
    return declared(calling, callingTold(after, calling));
  },
  layCurse(_, __, after) {
    const cursing = after.moment as MomentOf<'cursing'>;
    return declared(cursing, cursingTold(after, cursing));
  },
  provoke: ({ who, text }, tale) => [told('provocation', [who], text || `${nameOf(tale, who)} was provoked`)],
  losePassion({ who, text = '', ownDoing }, _, after) {
    const crisis = after.moment as MomentOf<'crisis'>;
    const blame = ownDoing ? ', and had nobody else to blame' : '';
    return declared(
      crisis,
      text,
      `${nameOf(after, who)} lost a thing worth killing for${blame}: ${quoted(crisis.passion.text)}`,
    );
  },
  roll: ({ dice }, before, after) => rollTold(dice, before, after),
  withdraw(_, before) {
    const { kind, who } = before.moment as RolledMoment;
    return [told(kind, [who], `But the moment passed, and nothing came of the ${WITHDRAWN[kind]}`)];
  },

  liftCurse({ curse, text }, before) {
    const { bearer, text: words, until } = findCurse(before, curse)!;
    const subject = curseOn(nameOf(before, bearer), words);
    return [told('cursing', [bearer], text, `${subject} ${until === null ? 'ended with the hatred' : 'was lifted'}`)];
  },
  cure: ({ who, by, worked = true }, _, after) => [
    { ...told('cure', [by, who], outcomeTold(after, after.moment!)), mark: { result: worked ? 'won' : 'lost' } },
  ],
  attack: ({ who, stage }, tale) => [told('attack', [who], ATTACKS[stage](nameOf(tale, who)))],
};

export function tell(
  { context: before }: NamesState,
  action: NamesAction,
  { context: after }: NamesState,
): StoryLine[] {
  const teller = tellers[action.type] as (action: NamesAction, before: Tale, after: Tale) => StoryLine[];
  const lines = teller(action, before, after);
  const openedItself = after.scenes > before.scenes && action.type !== 'openScene';
  return openedItself ? [sceneOpened(after, before.now), ...lines] : lines;
}
