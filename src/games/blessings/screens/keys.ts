import type { Keys } from '../../../renderer/flow/controls.ts';

export const keys: Keys = {
  cast: { keys: ['C'], does: 'Cast a spell' },
  followMoral: { keys: ['M'], does: 'A fairy follows the moral at a cost' },
  giveIn: { keys: ['G'], does: 'A fairy gives in to their curse' },
  addOpponent: { keys: ['O'], does: 'Add an opponent' },
  addTask: { keys: ['T'], does: 'Add a task' },
  reveal: { keys: ['V'], does: 'Reveal a hidden opponent or task' },
  order: { keys: ['R'], does: 'Give an order to someone under a charm' },
  indulge: { keys: ['I'], does: 'Indulge the curse of a summoned being' },
  dismiss: { keys: ['D'], does: 'Dismiss a spell, an opponent or a task' },
  passTime: { keys: ['H'], does: 'Let hours, days or years pass' },
  endScene: { keys: ['E'], does: 'End the scene' },
  addFairy: { keys: ['A'], does: 'Add a player' },
  reword: { keys: ['W'], does: 'Fix any words' },
  correct: { keys: ['X'], does: 'Correct dice, luck, blessings, a track, a spell or the world' },
  catalogue: { keys: ['B'], does: 'Show the fifteen blessings on the TV, or take them off' },
  magics: { keys: ['Shift+C'], does: 'Show the five magics on the TV, or take them off' },
};
