import type { Magic } from './blessings.ts';

export const NAMES = `Burdock Sorrel Teasel Yarrow Campion Vetch Samphire Tansy Mallow Comfrey Eyebright Feverfew
  Dunnock Pipit Siskin Linnet Redpoll Wheatear Hoarfrost Drizzle Gloaming Ember Mizzle Sundog
  Thimble Bobbin Farthing Tallow Wicket Latch Quillon Nettlecap Sloe Hazelwick Medlar Rushlight`.split(/\s+/);

export const CURSES = `Vanity Greed Envy Sloth Wrath Gluttony Spite Cowardice Pride Deceit Jealousy Impatience
  Cruelty Fickleness Nosiness Stubbornness Boastfulness Recklessness Meanness Gossip Flattery Scorn Sulking Thievery
  Ingratitude Suspicion Snobbery Vengefulness Carelessness Meddling Self-pity Rudeness Hypocrisy Waste Mockery
  Faithlessness`.split(/\s+/);

export const GUISES = [
  'a night-bus driver',
  'a school cook',
  'a locksmith',
  'a busker with one song',
  'a retired judge',
  'a window cleaner',
  'a florist',
  'a lost-property clerk',
  'a dog walker',
  'a piano tuner',
  'a night nurse',
  'a market trader',
];

export const MORALS = [
  'A promise is a debt',
  'What is freely given cannot be stolen',
  'Nobody is too small to thank',
  'Mend what you break',
  'A shared loaf goes further',
  'The truth keeps better than a lie',
  'Ask before you take',
  'Be kindest to the stranger',
  'Enough is a feast',
  'Leave nobody behind',
  'Listen before you leap',
  'Mercy outlasts might',
];

export const SPELL_IDEAS: Record<Magic, readonly string[]> = {
  Conjure: ['a key of frost', 'a ladder of ivy', 'a walnut-shell boat', 'a bridge of cobweb', 'a tower of salt'],
  Glamer: ['a wall of thorns', 'a second moon', 'a royal procession', 'an empty road', 'a feast on gold plates'],
  Shapechange: ['a grey heron', 'a brown bear', 'a white hart', 'a walking oak', 'a copper dragon'],
  Summon: ['a hearth goblin', 'the north wind', 'a black dog', 'a river horse', 'a lantern moth'],
  Enchant: ['a half-remembered lullaby', 'the smell of home', 'a daisy chain', 'three soft words'],
};
