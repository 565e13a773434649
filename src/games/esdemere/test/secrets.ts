import { ANA, turn } from './city.ts';

/** The numbers differ with the word too, apart from the stat and the fact that enter the conflict. */
export function secrets(word) {
  const number = (word.charCodeAt(0) % 7) + 1;
  return [
    ...ANA,
    { type: 'prepare', notes: `The ${word} is poisoned` },
    { type: 'prepare', episode: 7, notes: word },
    { type: 'retell', episode: 2, title: `The ${word} affair` },
    { type: 'addOpponent', opponent: 'hidden', name: word, mind: number, body: number, spirit: number, notes: word },
    { type: 'addOpponentFact', opponent: 'hidden', fact: word, name: word, points: number },
    { type: 'describeOpponent', opponent: 'hidden', name: `Lady ${word}`, notes: `More ${word}` },
    { type: 'setOpponentStats', opponent: 'hidden', mind: number + 1, body: 1, spirit: 1 },
    { type: 'improviseOpponent', opponent: 'passing', name: word, points: number },
    { type: 'keepOpponent', opponent: 'passing' },
    { type: 'addOpponent', opponent: 'met', name: 'The factor', mind: number, body: 3, spirit: number, notes: word },
    { type: 'addOpponentFact', opponent: 'met', fact: 'cane', name: 'A cane', points: 1 },
    { type: 'addOpponentFact', opponent: 'met', fact: 'unused', name: word, points: number },
    { type: 'beginEpisode' },
    { type: 'openConflict', character: 'ana', against: 'met' },
    { type: 'chooseArena', arena: 'combat' },
    { type: 'callFacts', facts: ['sword'], theirFacts: ['cane'] },
    { type: 'reword', owner: 'met', item: 'unused', text: `A ${word}` },
    { type: 'correctFact', owner: 'met', fact: 'unused', points: number + 1 },
    ...turn(4, 6, 2),
    { type: 'closeConflict' },
    { type: 'removeOpponent', opponent: 'hidden' },
    { type: 'note', text: word, private: true },
    { type: 'endEpisode' },
    { type: 'retell', title: `Still the ${word} affair` },
  ];
}
