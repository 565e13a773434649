import { capitalised, counted } from '../../../../engine/words.ts';
import { choose, line, newId, ticks, which, words, type Asks, type Flow } from '../../../../renderer/flow/ask.ts';
import type { Field } from '../../../../renderer/flow/questions.ts';
import { passTime } from '../../../../renderer/flow/time.ts';
import type { Move, MoveOf } from '../../actions.ts';
import { GOOD_FOR, type Magic } from '../../content/blessings.ts';
import { CURSES, SPELL_IDEAS } from '../../content/ideas.ts';
import { AIMED, MENUS } from '../../content/magics.ts';
import type { ConsoleView, SpellDesk } from '../../views/console.ts';
import type { Offers, Roller } from '../../views/offers.ts';
import type { RollView } from '../../views/roll.ts';
import { askRating } from './challenges.ts';
import { recount, whichOf } from './fairies.ts';
import { throwPool, whoRolls } from './rolls.ts';
import { whatHappened } from './scenes.ts';

const NAMING: Record<Magic, string> = {
  Conjure: 'What is conjured?',
  Glamer: 'What does it seem to be?',
  Shapechange: 'What form is it?',
  Summon: 'Who answers?',
  Enchant: 'What carries the charm?',
};

function* aim({ marks }: Offers, caster: Roller, magic: Magic): Asks<Pick<MoveOf<'cast'>, 'target' | 'stranger'>> {
  const at = yield* which<{ target?: string; other?: true }>({
    title: `At whom does ${caster.name} cast ${magic}?`,
    colour: caster.colour,
    options: [
      ...marks
        .filter(({ id }) => id !== caster.id)
        .map(({ id, label, colour, difficulty }) => ({
          value: { target: id },
          label,
          colour,
          detail: `${difficulty}`,
        })),
      { value: { other: true }, label: 'Someone else…', key: 'S' },
      ...(magic === 'Glamer' ? [{ value: {}, label: 'Nobody in particular', key: '0' }] : []),
    ],
  });
  if (!at.other) return at;
  const name = yield* line('Who is it?', { label: 'Name', placeholder: 'a stranger' });
  return { stranger: { name, rating: yield* askRating('Their Magic Rating?') } };
}

export function* cast(offers: Offers): Flow<Move> {
  const caster = yield* whoRolls(offers, 'Who casts?', ({ magics }) => magics.join(', '));
  const magic = yield* which({
    title: `${caster.name}: which magic?`,
    colour: caster.colour,
    options: caster.magics.map((value) => ({ value, label: value, detail: GOOD_FOR[value] })),
  });
  const at = AIMED.includes(magic) ? yield* aim(offers, caster, magic) : {};
  return yield* throwPool(offers, caster, { type: 'cast', fairy: caster.id, magic, ...at, dice: [] });
}

function* askWords(magic: Magic, colour: number, now?: SpellDesk): Asks<{ name: string; curse?: string }> {
  const name: Field = { label: capitalised(MENUS[magic].leaves), initial: now?.name, ideas: SPELL_IDEAS[magic] };
  const curse: Field = { label: 'Its curse', initial: now?.curse ?? '', ideas: CURSES };
  const question = { title: NAMING[magic], colour };
  return yield* magic === 'Summon'
    ? words({ ...question, fields: { name, curse } })
    : words({ ...question, fields: { name } });
}

export function* shape({ gifts }: ConsoleView, { name, colour, magic, menu, keep }: RollView): Flow<Move> {
  const level = yield* choose({
    title: `${name}: spend ${keep!.effect} effect on ${magic}`,
    hint: `${MENUS[magic!].spare}.`,
    colour,
    options: [
      ...menu.map(({ level, name, gives, spare, why }) => {
        return { value: level, label: name, detail: [gives, spare].filter(Boolean).join(', '), why };
      }),
      { value: 0, label: 'Let it go', key: '0' },
    ],
    suggested: menu.findLast(({ why }) => !why)!.level,
  });
  if (!level) return { type: 'release' };
  const given = yield* askWords(magic!, colour);
  const blessings = !gifts.length
    ? undefined
    : yield* ticks({
        title: `Give the ${MENUS[magic!].leaves} ${counted(level, 'blessing')}`,
        colour,
        options: gifts.map((value) => ({ value, label: value })),
        least: level,
        most: level,
      });
  return { type: 'shape', spell: yield* newId('spell'), level, ...given, blessings };
}

function whichSpell(view: ConsoleView, magic: Magic, title: string): Asks<SpellDesk> {
  const spells = view.spells.filter((spell) => spell.magic === magic);
  return whichOf(spells, title, (spell) => ({
    detail: spell.casterName,
    why: magic === 'Summon' ? spell.whyNotIndulge : null,
  }));
}

export function* indulge(view: ConsoleView): Flow<Move> {
  const { id, title, colour } = yield* whichSpell(view, 'Summon', 'Whose curse is indulged?');
  return { type: 'indulge', spell: id, text: yield* whatHappened(`${title}: how is its curse indulged?`, colour) };
}

export function* order(view: ConsoleView): Flow<Move> {
  const { id, title, colour, banked } = yield* whichSpell(view, 'Enchant', 'Under which charm?');
  const objectionable = yield* choose({
    title: `${title}: would they object to the order?`,
    colour,
    options: [
      { value: false, label: 'No', detail: 'it costs nothing' },
      { value: true, label: 'Yes', detail: banked ? `it uses 1 of ${banked} banked` : 'the charm breaks' },
    ],
  });
  const text = yield* line('They are told to…', { label: 'Order', placeholder: 'open the gate' }, { colour });
  return { type: 'order', spell: id, objectionable, text };
}

export function* describeSpell(spell: SpellDesk): Flow<Move> {
  return { type: 'describeSpell', spell: spell.id, ...(yield* askWords(spell.magic, spell.colour, spell)) };
}

export function* correctSpell({ id, title, facts, banked, scenes }: SpellDesk): Flow<Move> {
  const move = { type: 'correctSpell', spell: id } as const;
  if (scenes !== null) return { ...move, scenes: yield* recount('How many scenes are left to it?', scenes, 1) };
  const wrong = yield* choose({
    title: `${title}: what is wrong?`,
    options: [
      { value: 'hours', label: 'The time until it ends', detail: facts[0] },
      ...(banked === null ? [] : [{ value: 'banked', label: 'The banked effect', detail: `now ${banked}` }]),
    ],
  });
  if (wrong === 'hours') return { ...move, hours: yield* passTime('How long is left to it?') };
  return { ...move, banked: yield* recount('How much effect is banked?', banked!) };
}
