import { opening } from './support.ts';

const ratings = { body: 9, mind: 9, magic: 9 };

export const secrets = (word) => [
  ...opening('fairy'),
  { type: 'addOpponent', challenge: 'seen', name: 'the ferryman', ratings, track: 3, notes: word },
  { type: 'addOpponent', challenge: 'lurking', name: word, ratings, track: word.charCodeAt(0) - 100, hidden: true },
  { type: 'addTask', challenge: 'later', name: word, difficulty: word.charCodeAt(1) - 90, track: 4, hidden: true },
  { type: 'describeChallenge', challenge: 'lurking', name: `old ${word}`, notes: word },
  { type: 'describeChallenge', challenge: 'seen', notes: `more ${word}` },
  { type: 'correctChallenge', challenge: 'lurking', marked: 1 },
  { type: 'removeChallenge', challenge: 'later' },
  { type: 'addTask', challenge: 'soon', name: word, track: 4, notes: word, hidden: true },
  { type: 'describeChallenge', challenge: 'soon', name: 'the locked door' },
  { type: 'reveal', challenge: 'soon' },
];
