import type { Keys } from '../../../renderer/flow/controls.ts';

export const keys = {
  conflict: { keys: ['C'], does: 'Opens a conflict' },
  head: { keys: ['H'], does: 'Picks Head' },
  heart: { keys: ['E'], does: 'Picks Heart' },
  life: { keys: ['L'], does: 'Picks Life' },
  loins: { keys: ['O'], does: 'Picks Loins' },
  bid: { keys: ['1', '2', '3', '4', '5', '6'], does: 'Bids that die, for whoever’s turn it is' },
  pass: { keys: ['P', '0'], does: 'Passes' },
  othersPass: { keys: ['Shift+P'], does: 'Passes for everyone but the spotlight' },
  support: { keys: ['S'], does: 'Uses a Support' },
  refuseSupport: { keys: ['Shift+S'], does: 'Logs a Support that the table refused' },
  callOff: { keys: ['Shift+Q'], does: 'Calls off a conflict before its first die' },
  record: { keys: ['R'], does: 'Records a conflict by its result' },
  tell: { keys: ['T'], does: 'Adds a line to the tale, or words to the outcome' },
  npp: { keys: ['M'], does: 'Meets an NPP, new or known' },
  endScene: { keys: ['Shift+E'], does: 'Ends the scene' },
  fae: { keys: ['F'], does: 'Has a Fae spend Power, give dice back or meet its weakness' },
  demand: { keys: ['Shift+F'], does: 'Has a Fae make a demand' },
  geis: { keys: ['G'], does: 'Lays a Geis' },
  geasa: { keys: ['Shift+G'], does: 'Breaks, lifts or finishes a Geis' },
  deal: { keys: ['D'], does: 'Strikes a deal' },
  roll: { keys: ['Shift+D'], does: 'Enters dice that were put off' },
  link: { keys: ['Shift+L'], does: 'Links a Goal or a Support' },
  web: { keys: ['Shift+W'], does: 'Shows the web of the tale on the TV' },
  edit: { keys: ['W'], does: 'Edits a sheet, or any other words' },
  correct: { keys: ['X'], does: 'Corrects dice, Elements or Supports' },
  arrive: { keys: ['J'], does: 'Has a player join' },
  attendance: { keys: ['A'], does: 'Says who is here and who is away' },
  quickStart: { keys: ['Q'], does: 'Rolls up whatever is missing, and begins' },
  begin: { keys: ['B'], does: 'Begins play' },
} satisfies Keys;

export function keyOf(id: string): string | undefined {
  return (keys as Keys)[id]?.keys[0];
}
