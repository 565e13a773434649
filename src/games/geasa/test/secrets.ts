/** Geasa is played in the open. Its only secret is the facilitator's private note. */
export function secrets(word) {
  return [
    { type: 'addPlayer', player: 'ana', name: 'Ana' },
    { type: 'note', text: `The ferryman is really a ${word}`, private: true },
  ];
}
