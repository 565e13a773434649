/** Every way of entering a true name, with play going on around names that are never called. */
export function secrets(word) {
  return [
    { type: 'addCharacter', who: 'ana', name: 'Ana', anger: 5, trueName: `${word} one` },
    { type: 'addCharacter', who: 'ben', name: 'Ben', anger: 2 },
    { type: 'addBeing', who: 'reed', kind: 'spirit', name: 'Reed', trueName: `${word} two` },
    { type: 'addBeing', who: 'ford', kind: 'spirit', name: 'Ford', trueName: 'Spoken' },
    { type: 'describe', who: 'ben', trueName: `${word} three` },
    { type: 'learnName', caller: 'ana', thing: 'reed' },
    { type: 'learnName', caller: 'ana', thing: 'ford' },
    { type: 'learnName', caller: 'ben', thing: 'ana' },
    { type: 'callName', caller: 'ana', thing: 'ford', use: 'ward' },
    { type: 'roll', dice: [6, 5, 1] },
    { type: 'correctBeing', who: 'ford', called: false },
    { type: 'describe', who: 'ford', trueName: `${word} four` },
    { type: 'layCurse', curse: 'c', caster: 'ana', victim: 'reed', authority: 'earth', duration: 'week' },
    { type: 'roll', dice: [5, 5] },
    { type: 'correctAffliction', who: 'ana', affliction: { kind: 'depression', hours: 5 } },
    { type: 'cure', who: 'ana', by: 'ben', means: 'love', worked: false },
    { type: 'note', text: word, private: true },
    { type: 'passTime', hours: 200 },
    { type: 'depart', who: 'reed' },
  ];
}
