import type { Keys } from '../../flow/controls.ts';

/** The keys that work in every game. */
export const SHARED_KEYS: Keys = {
  'app.palette': { keys: ['Mod+K'], does: 'Find any command or rule' },
  'app.keys': { keys: ['?'], does: 'This list of keys' },
  'app.rules': { keys: ['F1'], does: 'The rules for this step' },
  'app.undo': { keys: ['Mod+Z'], does: 'Undo' },
  'app.redo': { keys: ['Mod+Shift+Z', 'Mod+Y'], does: 'Redo' },
  'app.note': { keys: ['N'], does: 'Add a note' },
  'app.privateNote': { keys: ['Shift+N'], does: 'Add a private note' },
  'app.star': { keys: ['*'], does: 'Star the last line' },
  'app.reword': { keys: ['F2'], does: 'Add to the last line, or fix it' },
  'app.limits': { keys: ['F4'], does: 'Lines and veils' },
  'app.log': { keys: ['/', 'Mod+F'], does: 'Search the log' },
  'app.print': { keys: ['Mod+P'], does: 'Print' },
  'app.pause': { keys: ['Mod+.'], does: 'Pause for safety, or go on' },
  'app.blank': { keys: ['Mod+B'], does: 'Blank the TV, or bring it back' },
};

export const PROMPT_KEYS: Keys = {
  answer: { keys: ['Enter'], does: 'Take the default, go to the next field, or send' },
  send: { keys: ['Mod+Enter'], does: 'Send from any field' },
  back: { keys: ['Escape'], does: 'Step back, put a question off, or leave a field' },
  pick: { keys: ['ArrowLeft', 'ArrowRight'], does: 'Pick another player' },
  roll: { keys: ['Shift+R'], does: 'Have Faelight roll the dice' },
  idea: { keys: ['F3'], does: 'An idea: at random, or for the two dice typed in the field' },
};

type Pressed = Pick<KeyboardEvent, 'key' | 'code' | 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey'>;

/** A key press by the name that tables of keys use, on any layout. */
export function keyOf({ key, code, shiftKey, ctrlKey, metaKey, altKey }: Pressed): string {
  // Ctrl with Alt is AltGr, which types a character.
  const mod = (ctrlKey || metaKey) && !altKey ? 'Mod+' : altKey && !ctrlKey ? 'Alt+' : '';
  // AZERTY has its digits behind Shift, and a numpad without Num Lock names them as arrows.
  const digit = !shiftKey && !altKey && key !== '*' && /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
  if (digit) return mod + digit;
  const letter = /^[a-z]$/i.test(key) ? key : /^\p{L}$/u.test(key) && /^Key(.)$/.exec(code)?.[1];
  if (letter) return `${mod}${shiftKey ? 'Shift+' : ''}${letter.toUpperCase()}`;
  return mod + (shiftKey && (key === 'Enter' || key === 'Tab') ? `Shift+${key}` : key);
}

const NAMES: Record<string, string> = { Escape: 'Esc', ArrowLeft: '←', ArrowRight: '→' };

export function nameOf(key: string): string {
  return NAMES[key] ?? key.replace('Mod+', navigator.userAgent.includes('Mac') ? '⌘' : 'Ctrl+');
}
