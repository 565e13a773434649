import type { StoryLine } from '../../../engine/story.ts';
import { byId } from '../../../engine/things.ts';
import { countedDice, listed, sentence } from '../../../engine/words.ts';
import type { ActionOf, Effect } from '../actions.ts';
import { geisSentence } from '../content/geis.ts';
import { ELEMENT_WORDS } from '../content/terms.ts';
import { paymentOf } from '../rules/fae.ts';
import { faeName, nameOf, personName, playerOf } from '../rules/table.ts';
import type { Geis, Tale } from '../state.ts';
import { faeId, noted, quoted, supportName, told, within, type Tellers } from './voice.ts';

function spoken(geis: Geis): string {
  return geis.action ? `: “${geisSentence(geis)}”` : '';
}

function inflicted(tale: Tale, { fae, person }: ActionOf<'spendPower'>, effect: Effect): StoryLine {
  const people = [faeId(fae), person];
  const [by, victim] = [faeName(tale, fae), within(personName(tale, person))];
  const { supports, elements } = playerOf(tale, person);
  switch (effect.kind) {
    case 'geis':
      return told('geis', people, `${by} laid a Geis on ${victim}${spoken(byId(tale.geasa, effect.geis)!)}`);
    case 'puppet':
      return told('fae', people, `${by} took hold of ${victim} like a puppet`, effect.text);
    case 'weakenElement':
      return told(
        'fae',
        people,
        `${by} drained ${victim}’s ${ELEMENT_WORDS[effect.element].name}, down to ${elements![effect.element]}`,
      );
    case 'weakenSupport': {
      const support = quoted(supportName(tale, person, effect.support));
      const left = byId(supports, effect.support)!.value;
      return told(
        'fae',
        people,
        left ? `${by} withered ${victim}’s hold on ${support}` : `${by} took ${support} from ${victim} for good`,
      );
    }
  }
}

export const fae: Tellers = {
  spendPower(tale, action, before) {
    const paid = paymentOf(before, action).map(([owner, count]) => `${countedDice(count)} to ${nameOf(tale, owner)}`);
    return [
      ...action.effects.map((effect) => inflicted(tale, action, effect)),
      noted(
        'fae',
        [faeId(action.fae)],
        `${faeName(tale, action.fae)} paid with its Power, and returned ${listed(paid)}`,
      ),
    ];
  },
  giveBack: (tale, { fae, person, count }) => [
    told('fae', [faeId(fae), person], `${faeName(tale, fae)} loosened its hold on ${within(personName(tale, person))}`),
    noted('fae', [faeId(fae), person], `${nameOf(tale, person)} got ${countedDice(count)} back`),
  ],
  rewordGeis(tale, { geis: id }, before) {
    const geis = byId(tale.geasa, id)!;
    // Words that follow a wordless Geis are news to the recap. Later changes are not.
    const say = byId(before.geasa, id)!.action || !geis.action ? noted : told;
    return say(
      'geis',
      [faeId(geis.fae), geis.person],
      `The Geis on ${within(personName(tale, geis.person))} was put into words${spoken(geis)}`,
    );
  },
  breakGeis(tale, { geis: id }) {
    const { fae, person, penalty } = byId(tale.geasa, id)!;
    const broke = `${personName(tale, person)} broke the Geis of ${within(faeName(tale, fae))}`;
    return told('geis', [person, faeId(fae)], penalty ? `${broke}, and paid its price: ${quoted(penalty)}` : broke);
  },
  liftGeis(tale, { geis: id }, before) {
    const { fae, person } = byId(before.geasa, id)!;
    return told(
      'geis',
      [person, faeId(fae)],
      `${personName(tale, person)} came free of the Geis of ${within(faeName(tale, fae))}`,
    );
  },
  demand(tale, { fae, person, obeyed, text }) {
    const victim = personName(tale, person);
    const asked = text ? `whispered to ${within(victim)}: “${sentence(text)}”` : `made a demand of ${within(victim)}`;
    return told(
      'demand',
      [faeId(fae), person],
      `${faeName(tale, fae)} ${asked}`,
      `${victim} ${obeyed ? 'obeyed' : 'refused'}`,
    );
  },
  setDistracted(tale, { fae, distracted }) {
    const { weakness } = playerOf(tale, fae).fae;
    const met = `met its weakness and forgot all else${weakness && `: ${quoted(weakness)}`}`;
    return told('fae', [faeId(fae)], `${faeName(tale, fae)} ${distracted ? met : 'came back to itself'}`);
  },
};
