import { amount, choose, line, newId, which, words, type Asks } from '../../../../renderer/flow/ask.ts';
import type { ActionOf, EsdemereAction } from '../../actions.ts';
import { FESTIVALS } from '../../content/festivals.ts';
import { OPPONENTS } from '../../content/ideas.ts';
import { ARENA, ARENAS, MOST_POINTS, STAT_NAMES } from '../../content/terms.ts';
import type { Stats } from '../../state.ts';
import type { ConsoleOpponent, ConsoleView } from '../../views/console.ts';
import { correctFact, rewordItem } from './items.ts';
import { menu, type Move } from './parts.ts';

// A title shows in one-screen mode, so none of these names an opponent.

const HIDDEN = { secret: true, least: 1, most: MOST_POINTS };

export function* prepare(view: ConsoleView, episode: number): Move {
  const field = { label: 'Notes', initial: view.episodes[episode - 1]!.notes, long: true, secret: true };
  const hint = 'Press on a goal, bring in a relationship, and offer something that would tempt them off their path.';
  const notes = yield* line(`Private notes for ${FESTIVALS[episode - 1]!.name}`, field, { hint, secret: true });
  return { type: 'prepare', episode, notes };
}

export function* prepareAnother(view: ConsoleView): Move {
  const options = FESTIVALS.map(({ name }, index) => ({
    value: index + 1,
    label: name,
    key: String((index + 1) % 10),
  }));
  return yield* prepare(view, yield* choose({ title: 'Notes for which episode?', options, suggested: view.episode }));
}

function* askStats(was?: Stats): Asks<Stats> {
  const stats = { mind: 3, body: 3, spirit: 3, ...was };
  for (const arena of ARENAS) {
    const { stat } = ARENA[arena];
    const title = `The opponent’s ${STAT_NAMES[stat]}, for ${arena}?`;
    stats[stat] = yield* amount({ title, ...HIDDEN, suggested: stats[stat] });
  }
  return stats;
}

/** Asks for facts until one is left without a name. */
function* askFacts(opponent: string): Asks<ActionOf<'addOpponentFact'>[]> {
  const facts: ActionOf<'addOpponentFact'>[] = [];
  for (;;) {
    const field = { label: 'Fact', placeholder: 'Leave it empty to finish', secret: true };
    const note = 'It stays off the TV until you call it into a conflict.';
    const name = yield* line(`Give the opponent ${facts.length ? 'another' : 'a'} fact?`, field, {
      note,
      secret: true,
    });
    if (!name) return facts;
    const points = yield* amount({ title: 'How many points is the fact worth?', ...HIDDEN, suggested: 2 });
    facts.push({ type: 'addOpponentFact', opponent, fact: yield* newId('fact'), name, points });
  }
}

function* askWords(title: string, was?: ConsoleOpponent): Asks<{ name: string; notes: string }> {
  return yield* words({
    title,
    secret: true,
    fields: {
      name: { label: 'Name', initial: was?.name, required: !!was, ideas: OPPONENTS, secret: true },
      notes: { label: 'Private notes', initial: was?.notes, placeholder: 'What they want, and hide', secret: true },
    },
  });
}

export function* addOpponent(): Move {
  const typed = yield* askWords('Add an opponent to the roster');
  const opponent = yield* newId('opponent');
  const added: EsdemereAction = { type: 'addOpponent', opponent, ...typed, ...(yield* askStats()) };
  return [added, ...(yield* askFacts(opponent))];
}

export function* improvise(): Asks<ActionOf<'improviseOpponent'>> {
  const name = yield* line('Who stands in the way?', { label: 'Name', ideas: OPPONENTS });
  const hint = 'A character usually brings 5 to 9 points, so 4 is a nuisance and 10 a real danger.';
  const points = yield* amount({
    title: 'How many points do they have?',
    hint,
    least: 1,
    most: MOST_POINTS,
    suggested: 5,
  });
  return { type: 'improviseOpponent', opponent: yield* newId('opponent'), name, points };
}

export function* changeOpponent(was: ConsoleOpponent): Move {
  const opponent = was.id;
  const why = was.facts.length ? null : 'This opponent has no facts yet.';
  return yield* menu({ title: 'Change what about the opponent?' }, [
    {
      value: 'words',
      label: 'Name and notes',
      *run() {
        return { type: 'describeOpponent', opponent, ...(yield* askWords('Describe the opponent', was)) };
      },
    },
    {
      value: 'stats',
      label: 'Stats',
      *run() {
        return { type: 'setOpponentStats', opponent, ...(yield* askStats(was.stats)) };
      },
    },
    { value: 'add', label: 'Add facts', run: () => askFacts(opponent) },
    { value: 'points', label: 'A fact’s points', why, run: () => correctFact(opponent, was.facts, { secret: true }) },
    { value: 'reword', label: 'A fact’s words', why, run: () => rewordItem(opponent, was.facts, { secret: true }) },
    {
      value: 'keep',
      label: 'Keep them after this episode',
      why: was.why.keep,
      run: { type: 'keepOpponent', opponent },
    },
    {
      value: 'remove',
      label: 'Take them off the roster',
      why: was.why.remove,
      run: { type: 'removeOpponent', opponent },
    },
  ]);
}

export function* changeRoster({ opponents }: ConsoleView): Move {
  const options = opponents.map(({ id, name, met }) => ({ value: id, label: name, secret: !met }));
  const chosen = yield* which({ title: 'Which opponent?', options });
  return yield* changeOpponent(opponents.find(({ id }) => id === chosen)!);
}
