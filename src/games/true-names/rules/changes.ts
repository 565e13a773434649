import type { Changes } from '../../../engine/chart.ts';
import { amend } from '../../../engine/things.ts';
import type { NamesAction } from '../actions.ts';
import type { Tale } from '../state.ts';
import { cursingOf, findCurse, removeCurse, setMishap } from './curses.ts';
import { callingOf, setBond } from './names.ts';
import { attack, crisisOf, cure, provocationOf, removePassion } from './rage.ts';
import { roll } from './rolls.ts';
import { beingOf, depart, enrol } from './roster.ts';
import { openScene, passTime } from './scenes.ts';

/** The change also takes the last moment off the TV, which might no longer be true. */
function movingOn<A>(change?: (tale: Tale, action: A) => void): (tale: Tale, action: A) => void {
  return (tale, action) => {
    change?.(tale, action);
    tale.moment = null;
  };
}

export const changes: Changes<Tale, NamesAction> = {
  addCharacter: enrol,
  addBeing: enrol,
  depart: movingOn(depart),
  setAnger: movingOn((tale, { who, anger }) => amend(beingOf(tale, who), { anger })),
  addPassion: (tale, { who, passion, text }) => beingOf(tale, who).passions.push({ id: passion, text }),
  learnName: movingOn((tale, { caller, thing }) => setBond(tale, caller, thing, 'even')),

  openScene: movingOn(openScene),
  endScene: movingOn(),
  narrate: movingOn((tale, { text }) => amend(tale.scene!, { latest: text || undefined })),
  passTime,

  callName(tale, action) {
    tale.moment = callingOf(tale, action);
    beingOf(tale, action.thing).called = true;
  },
  layCurse: (tale, action) => (tale.moment = cursingOf(tale, action)),
  provoke: (tale, action) => (tale.moment = provocationOf(beingOf(tale, action.who), action)),
  losePassion: (tale, action) => (tale.moment = crisisOf(beingOf(tale, action.who), action)),
  roll,
  withdraw: movingOn(),

  liftCurse: movingOn(removeCurse),
  cure,
  attack: movingOn(attack),

  describe: (tale, { who, name, player, about, trueName }) =>
    amend(beingOf(tale, who), { name, player, about, trueName }),
  rewordPassion(tale, { who, passion, text }) {
    const { moment } = tale;
    beingOf(tale, who).passions.find(({ id }) => id === passion)!.text = text;
    if (moment?.kind === 'crisis' && moment.who === who && moment.passion.id === passion) moment.passion.text = text;
  },
  rewordCurse(tale, { curse, text, offence, mishap }) {
    amend(findCurse(tale, curse)!, { text, offence, mishap });
    if (tale.moment?.kind === 'cursing' && tale.moment.curse === curse) amend(tale.moment, { text, offence });
  },
  rewordScene: (tale, { title, setting, latest }) => amend(tale.scene!, { title: title || undefined, setting, latest }),
  setMishap,

  correctLedger: movingOn((tale, { caller, thing, temper }) => setBond(tale, caller, thing, temper)),
  correctBeing: movingOn((tale, { who, kind, called }) => amend(beingOf(tale, who), { kind, called })),
  correctCurse: movingOn((tale, { curse, bearer, hours }) =>
    amend(findCurse(tale, curse)!, { bearer, until: hours && tale.now + hours }),
  ),
  strikeCurse: movingOn(removeCurse),
  strikePassion: movingOn((tale, { who, passion }) => removePassion(beingOf(tale, who), passion)),
  correctAffliction: movingOn((tale, { who, affliction: set }) => {
    beingOf(tale, who).affliction = set && { kind: set.kind, until: tale.now + set.hours, suspended: false };
  }),
  turnBackClock: movingOn((tale, { hours }) => (tale.now -= hours)),
};
