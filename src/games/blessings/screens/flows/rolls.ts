import { sum } from '../../../../engine/dice.ts';
import { countedDice, listed, signed } from '../../../../engine/words.ts';
import { amount, choose, dice, line, ticks, type Asks, type Flow } from '../../../../renderer/flow/ask.ts';
import type { Tick } from '../../../../renderer/flow/questions.ts';
import type { Attempt, Move } from '../../actions.ts';
import { MOST_DIFFICULTY, type Blessing, type Kind } from '../../content/blessings.ts';
import type { Offers, Roller } from '../../views/offers.ts';
import type { RollView } from '../../views/roll.ts';

/** One line of the checklist: what ticking it adds to the attempt, or (`asks`) which question follows. */
interface Part {
  blessings?: Blessing[];
  fortune?: 1;
  item?: string;
  against?: string;
  rating?: Kind;
  resist?: true;
  asks?: 'difficulty' | 'text';
}

function helpsOf(offers: Offers, roller: Roller, move: Attempt): Tick<Part>[] {
  const blessings = roller.blessings.filter((blessing) => move.type === 'roll' || blessing !== move.magic);
  const helps: Tick<Part>[] = blessings.map((label) => ({ value: { blessings: [label] }, label }));
  if (blessings.length > 1) helps.push({ value: { blessings }, label: 'All of them', key: 'A' });
  if (roller.fortune) {
    helps.push({
      value: { fortune: 1 },
      label: 'Spend Fortune',
      detail: `up to ${roller.fortune}`,
      key: 'F',
      most: roller.fortune,
    });
  }
  for (const { id, label, dice } of offers.items) {
    helps.push({ value: { item: id }, label, detail: signed(dice), group: 'item' });
  }
  return helps;
}

function aimsOf({ obstacles }: Offers, roller: Roller): Tick<Part>[] {
  const open = obstacles.filter(
    ({ rating, past }) => !past.includes(roller.id) && (!rating || roller.ratings.includes(rating)),
  );
  const aims: Tick<Part>[] = open.map(({ against, rating, label, difficulty }) => {
    return { value: { against, rating }, label, detail: String(difficulty), group: 'against' };
  });
  if (open.some(({ rating }) => rating)) aims.push({ value: { resist: true }, label: 'Only resisting', key: 'R' });
  return aims;
}

function withParts(move: Attempt, parts: Part[]): Attempt {
  const { item, against, rating, resist }: Part = Object.assign({}, ...parts);
  const pool = {
    blessings: [...new Set(parts.flatMap((part) => part.blessings ?? []))],
    fortune: parts.filter((part) => part.fortune).length || undefined,
    item,
  };
  return move.type === 'roll' ? { ...move, ...pool, against, rating, resist: rating && resist } : { ...move, ...pool };
}

/** Builds the pool for an attempt that has no dice yet, and asks for them. */
export function* throwPool(offers: Offers, roller: Roller, bare: Attempt): Asks<Attempt> {
  const { name, colour } = roller;
  const plain = bare.type === 'roll';
  const [first, ...rest]: Tick<Part>[] = [
    ...(plain ? aimsOf(offers, roller) : []),
    { value: { asks: 'difficulty' }, label: 'Another difficulty…', key: 'D' },
    ...(plain ? [{ value: { asks: 'text' as const }, label: 'Say what is tried…', key: 'T' }] : []),
  ];
  const parts = yield* ticks({
    title: `${name}: what helps?`,
    colour,
    options: [...helpsOf(offers, roller, bare), { ...first!, heading: 'Against' }, ...rest],
    preview: (ticked) => withParts(bare, ticked),
  });

  const move = withParts(bare, parts);
  if (parts.some(({ asks }) => asks === 'difficulty')) {
    const built = { ...move };
    move.difficulty = yield* amount({
      title: 'How difficult is it?',
      colour,
      least: 1,
      most: MOST_DIFFICULTY,
      preview: (difficulty) => ({ ...built, difficulty }),
    });
  }
  if (move.type === 'roll' && parts.some(({ asks }) => asks === 'text')) {
    move.text = yield* line(
      `${name} tries to…`,
      { label: 'What is tried', placeholder: 'climb the tower' },
      { colour },
    );
  }

  const bonus = offers.items.find(({ id }) => id === move.item)?.dice ?? 0;
  const count = sum([roller.base, plain ? 0 : 1, move.blessings!.length, move.fortune ?? 0, bonus]);
  const faces = yield* dice({ title: `${name} rolls ${countedDice(count)}`, colour, count, preview: () => move });
  return { ...move, dice: faces };
}

export function roll(offers: Offers, roller: Roller): Flow<Move> {
  return throwPool(offers, roller, { type: 'roll', fairy: roller.id, dice: [] });
}

export function* whoRolls({ rollers }: Offers, title: string, detail: (roller: Roller) => string): Asks<Roller> {
  const id = yield* choose({
    title,
    options: rollers.map((each) => {
      return { value: each.id, label: each.name, detail: detail(each), colour: each.colour, why: each.why };
    }),
  });
  return rollers.find((each) => each.id === id)!;
}

export function* act(offers: Offers): Flow<Move> {
  return yield* roll(offers, yield* whoRolls(offers, 'Who rolls?', ({ player }) => player));
}

function* keepOthers({ name, colour, dice, difficulty }: RollView): Flow<Move> {
  const kept = yield* ticks({
    title: `${name}: tick the dice to keep`,
    note: `They must add up to ${difficulty}. Press a face again to keep another like it.`,
    colour,
    least: 1,
    options: [...new Set(dice)].map((face) => {
      const most = dice.filter((each) => each === face).length;
      return { value: face, label: `Keep a ${face}`, detail: `${most} rolled`, key: String(face), most };
    }),
    preview: (faces) => ({ type: 'keep', dice: faces }),
  });
  // Ticks that fall short go back to the choices, where the proposed keep is.
  return sum(kept) < difficulty ? null : { type: 'keep', dice: kept };
}

export function* keep(rolled: RollView): Flow<Move> {
  const { name, colour, choices, difficulty } = rolled;
  const index = yield* choose({
    title: `${name}: which dice to keep?`,
    hint: `Kept dice must make ${difficulty}. Each one left is 1 effect: a 6 brings Fortune, and a 1 Misfortune.`,
    colour,
    options: [
      ...choices.map(({ kept, gains }, value) => ({ value, label: `Keep ${listed(kept)}`, detail: gains })),
      { value: -1, label: 'Keep other dice…', key: '0' },
    ],
    suggested: 0,
    swallowEnter: true,
  });
  return index < 0 ? yield* keepOthers(rolled) : { type: 'keep', dice: choices[index]!.kept };
}

export function* correctDice({ name, colour, dice: { length: count } }: RollView): Flow<Move> {
  return { type: 'correctDice', dice: yield* dice({ title: `What did ${name} really roll?`, colour, count }) };
}
