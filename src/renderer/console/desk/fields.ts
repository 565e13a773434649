export type TextField = HTMLInputElement | HTMLTextAreaElement;

export function focusedField(): TextField | undefined {
  const element = document.activeElement;
  return element?.matches('textarea, input:not([type=checkbox], [type=radio], [type=range], [type=file])')
    ? (element as TextField)
    : undefined;
}

export function promptFields(): TextField[] {
  return [...document.querySelectorAll<TextField>('#prompt [data-field]')];
}

export function enter(field: TextField | undefined): void {
  field?.focus();
  field?.setSelectionRange(field.value.length, field.value.length);
}

/** Does to a field what the browser would have, for a key that had to wait. No text takes back a character. */
export function typeInto(field: TextField, text: string): void {
  const [start, end] = [field.selectionStart!, field.selectionEnd!];
  const taken = text || start !== end ? 0 : ([...field.value.slice(0, start)].at(-1)?.length ?? 0);
  field.setRangeText(text, start - taken, end, 'end');
  field.dispatchEvent(new InputEvent('input', { bubbles: true }));
}

/** Undo is the text's own, except in a prompt's field that nobody has typed in. */
export function textOwnsUndo(): boolean {
  return focusedField()?.hasAttribute('data-untouched') === false;
}
