import { spanOf } from '../../../engine/clock.ts';
import { passage } from '../../../engine/telling.ts';
import { capitalised, clause, counted, listed, sentence, shortened } from '../../../engine/words.ts';
import { AUTHORITIES, CURES, EFFECTS, type Band, type Use } from '../content/terms.ts';
import { bandOf } from '../rules/odds.ts';
import { afflictionOf, takesOver } from '../rules/rage.ts';
import { beingOf, nameOf, spokenName } from '../rules/roster.ts';
import type { CurseTerms, Moment, MomentOf, Tale } from '../state.ts';

const PURPOSES: Record<Use, string> = {
  ward: 'as a ward',
  command: 'in command',
  summon: 'in summons',
  change: 'to work a change',
};

const EFFECT_OF: Record<Use, (thing: string) => string> = {
  ward: (thing) => `${thing} was held back`,
  command: (thing) => `${thing} obeyed`,
  summon: (thing) => `${thing} came`,
  change: (thing) => `${thing} was changed`,
};

export function quoted(words: string): string {
  return words && `“${sentence(words)}”`;
}

const NUMBERS = 'no a two three four five six seven eight nine ten eleven twelve'.split(' ');

/** Small counts as a teller says them: "a week and two days". */
function spelled(counts: string): string {
  return counts.replace(/\b1 hour/, 'an hour').replace(/\d+/g, (digits) => NUMBERS[Number(digits)] ?? digits);
}

/** "the curse on Hob", with its words where it has some. */
export function curseOn(bearer: string, words: string): string {
  return `the curse on ${bearer}${words && ` (“${shortened(clause(words), 80)}”)`}`;
}

export function callingTold(tale: Tale, { who, thing, terms, text }: MomentOf<'calling'>): string {
  const name = spokenName(beingOf(tale, thing));
  const helps = [
    terms.chanters ? `${spelled(counted(terms.chanters, 'further voice'))} chanting` : '',
    terms.writing === 'written' ? 'the name set down in writing' : '',
    terms.writing === 'vessel' ? 'the name written round and round a vessel' : '',
  ].filter(Boolean);
  const how = helps.length ? `, with ${listed(helps)}` : '';
  return passage(
    `${nameOf(tale, who)} spoke the true name of ${nameOf(tale, thing)} ${PURPOSES[terms.use]}${how}`,
    name && `The name was ${name}`,
    quoted(text),
  );
}

function lasting({ duration }: CurseTerms): string {
  return duration === 'hatred' ? 'for as long as the hatred should last' : `for a ${duration}`;
}

export function cursingTold(tale: Tale, { who, victim, terms, text, offence }: MomentOf<'cursing'>): string {
  const power = AUTHORITIES[terms.authority].name;
  const curse = EFFECTS[terms.effect].name;
  return passage(
    offence,
    `${nameOf(tale, who)} called on ${power} to lay ${curse} on ${nameOf(tale, victim)} ${lasting(terms)}`,
    quoted(text),
  );
}

/** What came of a moment, for the log and the TV alike. */
export function outcomeTold(tale: Tale, moment: Moment): string {
  switch (moment.kind) {
    case 'calling':
      return answered(tale, moment);
    case 'cursing':
      return cursed(tale, moment);
    case 'provocation':
      return takesOver(moment.anger, moment.dice[0]!)
        ? passage(`Anger rose in ${nameOf(tale, moment.who)} and took over, hand and foot`)
        : passage(`${nameOf(tale, moment.who)} swallowed the anger and stood still`);
    case 'crisis':
      return grieved(tale, moment);
    case 'cure':
      return cured(tale, moment);
    case 'time':
      return passage(...endings(tale, moment));
  }
}

function answered(tale: Tale, calling: MomentOf<'calling'>): string {
  const [caller, thing] = [nameOf(tale, calling.who), nameOf(tale, calling.thing)];
  const effect = EFFECT_OF[calling.terms.use](thing);
  const told: Record<Band, string> = {
    fails: `The name would not hold, and ${thing} was free of ${caller} for ever`,
    flawed: `${effect}, but was angered, and would not forget it`,
    exact: `${effect}, just as ${caller} had asked`,
    beyond: `${effect}, and regarded ${caller} with a new respect`,
  };
  return passage(
    told[bandOf(calling)],
    calling.restored && `The beast’s shape fell away, and ${thing} was whole again`,
  );
}

function cursed(tale: Tale, cursing: MomentOf<'cursing'>): string {
  const [caster, victim] = [nameOf(tale, cursing.who), nameOf(tale, cursing.victim)];
  const told: Record<Band, string> = {
    fails: `The curse turned in the air and fell on ${caster} instead`,
    flawed: `The curse fell on ${victim}, but it slipped from the hand of ${caster} as it went`,
    exact: `The curse fell on ${victim}, word for word`,
    beyond: `${caster} was lost in hatred, and the curse fell on ${victim} far harder than was meant`,
  };
  return passage(told[bandOf(cursing)]);
}

function grieved(tale: Tale, crisis: MomentOf<'crisis'>): string {
  const name = nameOf(tale, crisis.who);
  const kind = afflictionOf(crisis);
  if (!kind) return passage(`${name} bore the loss, and went on`);
  return passage(
    kind === 'madness' ? `${name} went mad, and fled into the wilds as a beast` : `${name} sank into a deep depression`,
  );
}

export function durationTold(crisis: MomentOf<'crisis'>): string {
  return crisis.hours === null ? '' : `The ${afflictionOf(crisis)} would last ${spelled(spanOf(crisis.hours))}.`;
}

function cured(tale: Tale, { who, by, means, of, worked }: MomentOf<'cure'>): string {
  const [name, healer] = [nameOf(tale, who), nameOf(tale, by)];
  const trueName = means === 'name' && spokenName(beingOf(tale, who));
  const result =
    of === 'madness'
      ? `The beast grew quiet, and ${name} came back`
      : worked
        ? `The weight lifted, and ${name} rose again`
        : `It was not enough, and ${name} lashed out at ${healer}`;
  return passage(`${healer} went to ${name} with ${CURES[means].name}`, trueName && `The name was ${trueName}`, result);
}

export function timeTold({ hours }: MomentOf<'time'>): string {
  return capitalised(spelled(spanOf(hours)));
}

export function endings(tale: Tale, { ended }: MomentOf<'time'>): string[] {
  return ended.map(({ what, who, text }) => {
    const name = nameOf(tale, who);
    if (what === 'curse') return passage(`${curseOn(name, text)} ran its course`);
    return passage(
      what === 'madness' ? `${name} came back from the wilds, a beast no more` : `The depression left ${name}`,
    );
  });
}
