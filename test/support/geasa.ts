/** The actions that take these players from an empty table of Geasa to their first scene. */
export function readyToPlay(names = ['Ana', 'Ben', 'Cy']) {
  const ids = names.map((_, index) => `p${index + 1}`);
  return [
    ...ids.map((player, index) => ({ type: 'addPlayer', player, name: names[index] })),
    ...ids.map((player) => ({ type: 'setElements', player, head: 3, heart: 2, life: 4, loins: 2 })),
    ...ids.map((person, index) => ({ type: 'strikeDeal', fae: ids.at(index - 1), person, power: 'Luck' })),
    { type: 'beginPlay' },
    ...ids.map((player) => ({ type: 'roll', player, dice: [1, 2, 3, 4, 5, 5] })),
    { type: 'startScene', setting: 'The mill at dusk' },
  ];
}

export const toBidding = [
  { type: 'openConflict', others: [{ player: 'p2' }], stakes: 'who keeps the key' },
  { type: 'chooseElement', element: 'head' },
];
