import { pickFrom, shuffled, type Random } from '../../../../engine/dice.ts';
import { counted, listed } from '../../../../engine/words.ts';
import { amount, choose, line, luck, newId, ticks, which, words } from '../../../../renderer/flow/ask.ts';
import type { Asks, Flow } from '../../../../renderer/flow/ask.ts';
import type { Field } from '../../../../renderer/flow/questions.ts';
import type { Move } from '../../actions.ts';
import { BLESSINGS, GOOD_FOR, KIND_NAMES, KINDS, MOST_COUNT, SPREADS, type Blessing } from '../../content/blessings.ts';
import { CURSES, GUISES, NAMES } from '../../content/ideas.ts';
import type { ConsoleView, FairyDesk } from '../../views/console.ts';

export function whichFairy(
  view: ConsoleView,
  title: string,
  why?: (fairy: FairyDesk) => string | null,
): Asks<FairyDesk> {
  return whichOf(view.fairies, title, (fairy) => ({ detail: fairy.player, why: why?.(fairy) }));
}

/** Only the id is kept as the answer, so that a flow survives a change to the thing itself. */
export function* whichOf<T extends { id: string; title: string; colour?: number }>(
  things: readonly T[],
  title: string,
  more: (thing: T) => { detail?: string; why?: string | null; secret?: boolean },
  ask = which<string>,
): Asks<T> {
  const options = things.map((each) => ({ value: each.id, label: each.title, colour: each.colour, ...more(each) }));
  const id = yield* ask({ title, options });
  return things.find((each) => each.id === id)!;
}

export function* addFairy(view: ConsoleView): Flow<Move> {
  const player = yield* line(view.fairies.length ? 'Who else is playing?' : 'Who is playing?', {
    label: 'Player’s name',
    required: true,
  });
  return { type: 'addFairy', fairy: yield* newId('fairy'), player };
}

export function drawBlessings(random: Random): Blessing[] {
  const spread = pickFrom(random, SPREADS);
  return KINDS.flatMap((kind) => shuffled<Blessing>(random, BLESSINGS[kind]).slice(0, spread[kind]));
}

export function* setBlessings({ id: fairy, player, colour }: FairyDesk): Flow<Move> {
  const shared = yield* choose({
    title: `${player}: choose your blessings, or roll for them`,
    hint: 'Body counts among mortals, Magic in the Fairy World, and Mind in both.',
    colour,
    options: [
      ...SPREADS.map((spread, value) => ({
        value,
        label: listed(KINDS.map((kind) => `${spread[kind]} ${KIND_NAMES[kind]}`)),
      })),
      { value: SPREADS.length, label: 'Roll them all' },
    ],
  });
  const spread = SPREADS[shared];
  if (!spread) return { type: 'setBlessings', fairy, blessings: drawBlessings(yield* luck()), rolled: true };

  const blessings: Blessing[] = [];
  for (const kind of KINDS) {
    const count = spread[kind];
    const question = {
      title: `${player}: ${counted(count, 'blessing')} of ${KIND_NAMES[kind]}`,
      colour,
      options: BLESSINGS[kind].map((value: Blessing) => ({ value, label: value, detail: GOOD_FOR[value] })),
    };
    if (count === 1) blessings.push(yield* choose({ ...question, swallowEnter: true }));
    else blessings.push(...(yield* ticks({ ...question, least: count, most: count })));
  }
  return { type: 'setBlessings', fairy, blessings };
}

function fieldsOf(fairy: FairyDesk): Record<'name' | 'curse' | 'guise' | 'about', Field> {
  return {
    name: { label: 'Fairy’s name', initial: fairy.name, ideas: NAMES },
    curse: { label: 'Curse, in one word', initial: fairy.curse, ideas: CURSES },
    guise: { label: 'Among mortals, passes as', initial: fairy.guise, ideas: GUISES },
    about: { label: 'Anything else', initial: fairy.about, long: true },
  };
}

export function* introduceFairy(fairy: FairyDesk): Flow<Move> {
  const { id, player, colour } = fairy;
  const note = `Blessed with ${listed(fairy.blessings)}.`;
  const given = yield* words({ title: `${player}: who is your fairy?`, note, colour, fields: fieldsOf(fairy) });
  return { type: 'describeFairy', fairy: id, ...given };
}

export function* describeFairy(fairy: FairyDesk): Flow<Move> {
  const fields = { ...fieldsOf(fairy), player: { label: 'Player', initial: fairy.player, required: true } };
  const given = yield* words({ title: `The words for ${fairy.title}`, colour: fairy.colour, fields });
  return { type: 'describeFairy', fairy: fairy.id, ...given };
}

export function recount(title: string, now: number, least = 0): Asks<number> {
  return amount({ title, least, most: MOST_COUNT, suggested: Math.min(now, MOST_COUNT) });
}

export function* correctFairy(view: ConsoleView, fairy: FairyDesk): Flow<Move> {
  const { id, title, colour } = fairy;
  const wrong = yield* choose({
    title: `What is wrong on the sheet of ${title}?`,
    colour,
    options: [
      { value: 'fortune', label: 'Fortune', detail: `now ${fairy.fortune}` },
      { value: 'misfortune', label: 'Misfortune', detail: `now ${fairy.misfortune}` },
      { value: 'blessings', label: 'Blessings', why: view.why.setBlessings },
      { value: 'leave', label: 'They leave the tale', why: view.why.removeFairy },
    ],
  });
  if (wrong === 'blessings') return yield* setBlessings(fairy);
  if (wrong === 'leave') return { type: 'removeFairy', fairy: id };
  const count = yield* recount(
    `How much ${wrong === 'fortune' ? 'Fortune' : 'Misfortune'} has ${title}?`,
    fairy[wrong],
  );
  return { type: 'correctLuck', fairy: id, [wrong]: count };
}
