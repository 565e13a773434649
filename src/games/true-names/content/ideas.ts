export const TRUE_NAMES = [
  'Ashuvel',
  'Nine-Knots-Undone',
  'Orrowen',
  'Salt-Before-the-Sea',
  'Ithkarra',
  'First-Frost-on-Iron',
  'Mureth',
  'What-the-Well-Heard',
  'Velisanth',
  'Ember-Under-Snow',
  'Tahlomir',
  'Last-of-the-Barley',
];

export const PASSIONS = [
  'Love for one of the company',
  'Loyalty to our leader',
  'Hatred of the one who led us here',
  'Pride in never having knelt',
  'Jealousy of a luckier friend',
  'The child that I swore to guard',
  'My good name',
  'The last horse from home',
];

export const CURSES = [
  'May bread turn to clay in your mouth',
  'May no door open to your knock',
  'May your own dogs forget you',
  'May every road bring you back here',
  'May you hear each lie that is told of you',
  'May sleep pass over your house',
  'May iron rust at your touch',
  'May your voice be a crow’s',
];
