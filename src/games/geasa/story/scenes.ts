import type { StoryLine } from '../../../engine/story.ts';
import { byId } from '../../../engine/things.ts';
import { countedDice, listed } from '../../../engine/words.ts';
import { heldFrom, takersOf } from '../rules/dice.ts';
import { faeName, nameOf, personName, playerOf } from '../rules/table.ts';
import type { Tale } from '../state.ts';
import { faeId, noted, nppId, quoted, told, within, type Tellers } from './voice.ts';

export function corrected(tale: Tale, player: string): StoryLine {
  const { name, pool, owes } = playerOf(tale, player);
  const held = heldFrom(tale, player);
  const rest = [held && `${countedDice(held)} held by the Fae`, owes && `${countedDice(owes)} to roll`];
  const others = listed(rest.filter(Boolean));
  return noted(
    'correction',
    [player],
    `Correction: ${name}’s pool was ${listed(pool) || 'empty'}${others && `, with ${others}`}`,
  );
}

const OPENINGS = ['The tale turned to', 'The tale went on with', 'The tale came round to'];
const GOAL_FATES = { won: 'won through', lost: 'fell short', open: 'was still trying when the tale ended' };
const WANT_FATES = { won: 'got what it wanted', lost: 'went without', open: 'was left wanting still' };

export const scenes: Tellers = {
  roll(tale, { player, dice, sixesTo }) {
    const takers = takersOf(tale, player, dice, sixesTo);
    const taken = [...new Set(takers)].map(
      (fae) => `${faeName(tale, fae)} took ${countedDice(takers.filter((each) => each === fae).length)}`,
    );
    return noted('roll', [player], `${nameOf(tale, player)} rolled ${listed(dice)}`, ...taken);
  },
  openEvening: (_, { afresh }) =>
    noted(
      'table',
      [],
      `The table met again, and ${afresh ? 'rolled its pools afresh' : 'laid out its dice as they were'}`,
    ),
  playOn: () => noted('table', [], 'The dice were in their places, and play went on'),
  correctDice: (tale, { player }) => corrected(tale, player),

  startScene(tale, { setting }) {
    const { spotlight } = tale.scene!;
    const person = personName(tale, spotlight);
    const opening = tale.scenes === 1 ? 'The tale began with' : OPENINGS[tale.scenes % OPENINGS.length];
    const line = told('scene', [spotlight], setting || `${opening} ${within(person)}`);
    return { ...line, mark: { scene: `Scene ${tale.scenes}: ${person}` } };
  },
  rewordScene: (tale, { setting, stakes }) =>
    noted('edit', [tale.scene!.spotlight], 'The scene was reworded', setting, stakes && `At stake: ${stakes}`),
  tell(tale, { player = tale.scene?.spotlight, text }) {
    return told('narration', player ? [player] : [], text);
  },
  endScene(_, { summary }, before) {
    const { spotlight } = before.scene!;
    if (summary) return told('scene', [spotlight], summary);
    return noted('scene', [spotlight], `${personName(before, spotlight)}’s scene ended`);
  },
  addNpp: (tale, { npp, name, controller, about }) => [
    told('npp', [nppId(npp)], `${name} came into the tale`, about),
    noted('npp', [controller, nppId(npp)], `${nameOf(tale, controller)} took up ${within(name)}`),
  ],
  enterNpp(tale, { npp, controller }) {
    const { name } = byId(tale.npps, npp)!;
    const line = told('npp', [nppId(npp)], `${name} appeared again`);
    if (!controller) return line;
    return [line, noted('npp', [controller, nppId(npp)], `${name} passed to ${nameOf(tale, controller)} for good`)];
  },
  rewordNpp: (tale, { npp, about }) =>
    noted('edit', [nppId(npp)], `${byId(tale.npps, npp)!.name} was described anew`, about),

  endTale: () => ({ ...told('epilogue', [], 'And so the tale came to its end'), mark: { scene: 'Epilogue' } }),
  settleGoal(tale, { player, goal, fate }) {
    const { text } = byId(playerOf(tale, player).goals, goal)!;
    return told('epilogue', [player], `${personName(tale, player)} ${GOAL_FATES[fate]}: ${quoted(text)}`);
  },
  settleWant(tale, { fae, fate }) {
    const { want } = playerOf(tale, fae).fae;
    return told('epilogue', [faeId(fae)], `${faeName(tale, fae)} ${WANT_FATES[fate]}${want && `: ${quoted(want)}`}`);
  },
  closeStory: (tale, { player, text }) =>
    told('epilogue', [player], text || `Of ${within(personName(tale, player))}, no more is told`),
  resumeTale: () => told('epilogue', [], 'But that was not the end after all'),
};
