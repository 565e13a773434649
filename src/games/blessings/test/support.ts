import { sitDown } from '../../../../test/support/table.ts';
import game from '../index.ts';

const FAIRIES = {
  sloe: ['Strong', 'Hardy', 'Brave', 'Conjure', 'Shapechange'],
  pipit: ['Nimble', 'Alert', 'Cunning', 'Glamer', 'Enchant'],
  tansy: ['Attractive', 'Wise', 'Clever', 'Summon'],
};

/** Three fairies who have every magic between them, and a scene if a world is given. */
export const opening = (world) => [
  ...Object.entries(FAIRIES).flatMap(([fairy, blessings]) => [
    { type: 'addFairy', fairy, player: `${fairy}’s player` },
    { type: 'setBlessings', fairy, blessings },
    { type: 'describeFairy', fairy, name: fairy[0].toUpperCase() + fairy.slice(1) },
  ]),
  ...(world ? [{ type: 'startScene', world }] : []),
];

export const tale = (world, ...actions) => sitDown(game, ...opening(world), ...actions);

export const fairy = (table, id) => table.view.fairies.find((each) => each.id === id);
export const luck = (table, id) => [fairy(table, id).fortune, fairy(table, id).misfortune];
export const facts = (table) => table.view.spells.map((spell) => spell.facts);
export const story = (table) => table.lines.filter((line) => !line.detail).map((line) => line.text);

export const keep = { type: 'keep' };
export const setLuck = (id, fortune, misfortune) => ({ type: 'correctLuck', fairy: id, fortune, misfortune });
export const nextScene = (world) => [{ type: 'endScene' }, { type: 'startScene', world }];
export const troll = {
  type: 'addOpponent',
  challenge: 'troll',
  name: 'the troll',
  ratings: { body: 15, mind: 6, magic: 12 },
  track: 4,
};

/** The size of the pool and the difficulty that an attempt would have. */
export function pool(table, action) {
  const { total } = game.preview(table.state, { type: 'roll', dice: [], ...action });
  return { dice: parseInt(total.value), against: Number(total.label.split(' ').at(-1)) };
}

/** Casts and keeps with exactly this effect, buying dice with Fortune and leaving no luck behind. */
export function castFor(table, effect, cast) {
  const action = { type: 'cast', ...cast };
  const { dice: least, against } = pool(table, action);
  const dice = Array(Math.ceil(against / 6))
    .fill(6)
    .concat(Array(effect).fill(2));
  if (dice.length < least) dice.splice(0, dice.length - effect, ...spread(against, least - effect));
  const fortune = dice.length - least;
  const kept = dice.slice(0, dice.length - effect);
  return table.play(setLuck(cast.fairy, fortune, 0), { ...action, fortune, dice }, { type: 'keep', dice: kept });
}

const spread = (total, count) => Array(count).fill(Math.ceil(total / count));
