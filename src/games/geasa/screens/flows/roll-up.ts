import { shuffled, type Random } from '../../../../engine/dice.ts';
import { luck, newId } from '../../../../renderer/flow/ask.ts';
import type { GeasaAction } from '../../actions.ts';
import { FAE_NAMES, NATURES, POWERS, WANTS, WEAKNESSES } from '../../content/ideas/fae.ts';
import { GOALS, PERSON_NAMES, STORIES, SUPPORT_IDEAS } from '../../content/ideas/persons.ts';
import { ELEMENTS, LEAST_GOALS, SLOTS, spreadOf } from '../../content/terms.ts';
import type { PlayerView } from '../../views/player.ts';
import type { TableView } from '../../views/table.ts';
import type { Move, Moves } from './parts.ts';

type Draft = Pick<PlayerView, 'id'> & Partial<PlayerView>;

/** Deals rows of a table without repeats, leaving out those whose name is at the table already. */
function deck(random: Random, names: readonly string[], used: readonly string[] = []): () => number {
  const rows = shuffled(random, [...names.keys()]).sort(
    (a, b) => +used.includes(names[a]!) - +used.includes(names[b]!),
  );
  let dealt = 0;
  return () => rows[dealt++ % rows.length]!;
}

/** Fills in whatever these players have left empty, and keeps every answer that they gave. */
export function* rollUp(view: TableView, players: Draft[]): Moves {
  const random = yield* luck();
  const prefix = yield* newId('rolled');
  const personRow = deck(
    random,
    PERSON_NAMES,
    view.players.map(({ person }) => person.name),
  );
  const faeRow = deck(
    random,
    FAE_NAMES,
    view.players.map(({ fae }) => fae.name),
  );
  const goalRow = deck(
    random,
    GOALS,
    view.players.flatMap(({ goals }) => goals.map(({ text }) => text)),
  );
  const [wantRow, weaknessRow] = [deck(random, WANTS), deck(random, WEAKNESSES)];

  return players.flatMap(({ id: player, person, fae, elements, goals = [], freeSlots = SLOTS }) => {
    const [p, f] = [personRow(), faeRow()];
    const [four, three] = shuffled(random, ELEMENTS);
    const ideas = shuffled(random, SUPPORT_IDEAS);
    const made: GeasaAction[] = [];
    if (!(person?.name && person.story)) {
      made.push({
        type: 'describePerson',
        player,
        name: person?.name || PERSON_NAMES[p],
        story: person?.story || STORIES[p],
      });
    }
    if (!(fae?.name && fae.who && fae.want && fae.weakness)) {
      made.push({
        type: 'describeFae',
        player,
        name: fae?.name || FAE_NAMES[f],
        who: fae?.who || NATURES[f],
        want: fae?.want || WANTS[wantRow()],
        weakness: fae?.weakness || WEAKNESSES[weaknessRow()],
      });
    }
    for (let count = goals.length; count < LEAST_GOALS; count++) {
      made.push({ type: 'addGoal', player, goal: `${prefix}-${count}`, text: GOALS[goalRow()]! });
    }
    for (const [index, value] of freeSlots.entries()) {
      const [idea] = ideas.splice(
        ideas.findIndex((each) => each.value === value),
        1,
      );
      made.push({ type: 'addSupport', player, support: `${prefix}-${index}`, ...idea! });
    }
    if (!elements) made.push({ type: 'setElements', player, ...spreadOf(four!, three!) });
    return made;
  });
}

export function hereIn(view: TableView): PlayerView[] {
  return view.players.filter(({ away }) => !away);
}

/** A Person with no deal gets one with the Fae of the next seat. */
export function* quickStart(view: TableView): Move {
  const here = hereIn(view);
  const made = yield* rollUp(view, here);
  const powers = shuffled(yield* luck(), POWERS);
  for (const [seat, { id, debts }] of here.entries()) {
    const fae = here[(seat + 1) % here.length]!.id;
    if (!debts.length) made.push({ type: 'strikeDeal', fae, person: id, power: powers[seat]! });
  }
  return [...made, { type: 'beginPlay' }];
}
