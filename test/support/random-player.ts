import { between, pickFrom, rollDice, seeded, shuffled } from '../../src/engine/dice.ts';
import { asOne, flowOf, replay, signature } from '../../src/renderer/flow/replay.ts';

const NAMES = ['Zoë', 'Łukasz', '李明', 'Marit', 'Oswin', 'ليلى', 'Tam', 'Bryony', 'Corvin', 'Idris', 'Nell', 'Hob'];
const WORDS = 'lantern ferry thorn salt mirror winter honey crow bell river ash oath moth glass well'.split(' ');

/** Plays a game as a facilitator would, by giving random answers to its own controls. */
export function randomPlayer(controls, seed, commandShare = 0.3) {
  const random = seeded(seed);
  const chance = (odds) => random() < odds;
  const open = (options) => options.filter((option) => !option.why);

  function textFor(field) {
    if (!field.required && chance(0.3)) return field.initial ?? '';
    if (field.ideas) return pickFrom(random, field.ideas);
    const words = Array.from({ length: between(random, 1, field.long ? 12 : 2) }, () => pickFrom(random, WORDS));
    return [pickFrom(random, NAMES), ...words].join(' ');
  }

  // Each gives undefined where a person would find nothing to take, and back out.
  const answerers = {
    choose: ({ options, suggested }) =>
      suggested !== undefined && chance(0.5) ? suggested : pickFrom(random, open(options))?.value,
    dice: ({ count, least = count }) => rollDice(random, between(random, least, count)),
    amount: ({ least, most, suggested }) =>
      suggested !== undefined && chance(0.3) ? suggested : between(random, least, Math.min(most, least + 12)),
    words: ({ fields }) => Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, textFor(field)])),
    ticks({ options, least = 0, most = Infinity }) {
      const values = [];
      const groups = new Set();
      const wanted = between(random, least, Math.max(least, Math.min(most, options.length)));
      for (const option of shuffled(random, open(options))) {
        if (option.group && groups.has(option.group)) continue;
        groups.add(option.group);
        const times = least > 1 ? (option.most ?? 1) : between(random, 1, option.most ?? 1);
        for (let n = 0; n < times && values.length < wanted; n++) values.push(option.value);
      }
      return values.length >= least ? values : undefined;
    },
  };

  function answerAll(start, previews) {
    let given = [];
    for (let asked = 0; asked < 200; asked++) {
      const step = replay(start(), given, () => between(random, 0, 2 ** 31 - 1));
      if (step.actions) return step.actions;
      const answer = answerers[step.question.kind](step.question);
      if (answer === undefined) return [];
      step.question.readBack?.(answer);
      const preview = step.question.preview?.(answer);
      if (preview) previews.push(preview);
      given = [...step.given, { to: signature(step.question), answer }];
    }
    throw new Error('A flow asked 200 questions without ending');
  }

  /** A move for this console view, with the id that offered it, or null if fifty tries found none. */
  return function nextMove(view) {
    for (let tries = 0; tries < 50; tries++) {
      const hand = { pick: chance(0.15) ? between(random, -3, 3) : 0, resuming: chance(0.02) };
      const { prompts, commands } = controls(view, hand);
      const command = chance(commandShare) ? pickFrom(random, open(commands)) : undefined;
      const prompt = prompts.find((each) => !each.deferrable || chance(0.9));
      const previews = [];
      const actions = answerAll(() => (command ? flowOf(command) : prompt.flow()), previews);
      if (actions.length) return { action: asOne(actions), from: (command ?? prompt).id, previews };
    }
    return null;
  };
}
