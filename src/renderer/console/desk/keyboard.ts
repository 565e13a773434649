import { flushSync } from 'svelte';
import { host } from '../host.ts';
import { place } from '../place.svelte.ts';
import { answerKey } from './answering.ts';
import { toggleCover } from './commands.ts';
import { desk } from './desk.svelte.ts';
import { enter, focusedField, promptFields, textOwnsUndo, typeInto } from './fields.ts';
import { keyOf } from './keys.ts';

/** An Enter this soon after a bid's digit is a habit, not an answer. */
const HABIT_MS = 900;
const MODIFIERS = /(^|\+)(Shift|Control|Alt|AltGraph|Meta|CapsLock|Dead)$/;
const MAY_REPEAT = /^(Backspace|Arrow)/;

interface Stroke {
  key: string;
  /** What it would type. */
  text: string;
  at: number;
}

/** Keys that came while a move was being saved. Each is read against the view that the core then acknowledges. */
const queue: Stroke[] = [];
let habitUntil = 0;
let heldCode = '';

function escape(): boolean {
  const top = desk.asked?.from !== 'command' && desk.asked?.first !== false;
  if (place.toast?.bad) place.toast = null;
  else if (place.page !== 'play') place.go('play');
  else if (top && host.frame?.table.stage) desk.start('app.showGame');
  else if (!desk.back()) document.getElementById('prompt')?.focus();
  return true;
}

/** Says whether the console took the key, which the browser then must not. */
function press({ key, at }: Stroke): boolean {
  const habit = key === 'Enter' && at < habitUntil;
  habitUntil = 0;
  if (habit) return true;
  if (key === 'Escape') return escape();
  const anywhere = /^(Mod\+|F\d)/.test(key);
  const field = focusedField();
  const playing = place.page === 'play' && (!field || promptFields().includes(field));
  const { asked } = desk;

  if (playing && asked) {
    const { question } = asked;
    const bid = question.kind === 'choose' && question.swallowEnter && /^\d$/.test(key);
    if (bid) habitUntil = at + HABIT_MS;
    const zeroIsFree = key === '0' && question.kind === 'dice' && asked.first && desk.commandFor(key);
    if (!zeroIsFree && answerKey(key)) return true;
  }
  if (field && !anywhere) return false;
  const opening = !asked || (asked.from === 'prompt' && asked.first);
  const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (playing && opening && by && desk.prompt?.pickable) {
    desk.pick(by);
    return true;
  }
  const command = desk.commandFor(key);
  if (!command || (/^app\.(un|re)do$/.test(command.id) && textOwnsUndo())) return false;
  const allowed = command.id.startsWith('app.') ? anywhere || opening || key === '?' || !playing : playing && opening;
  if (allowed) desk.start(command.id);
  return allowed;
}

function drain(ok: boolean): void {
  if (!ok) queue.length = 0;
  flushSync();
  while (queue.length && !desk.busy) {
    const stroke = queue.shift()!;
    const field = focusedField();
    const taken = !place.dialog && press(stroke);
    if (!taken && field && stroke.key === 'Tab') enter(promptFields()[promptFields().indexOf(field) + 1]);
    else if (!taken && field && (stroke.text || stroke.key === 'Backspace')) typeInto(field, stroke.text);
    flushSync();
  }
}
desk.onReply = drain;

export function onKeydown(event: KeyboardEvent): void {
  // Safari reports the Enter that ends a composition only by this code.
  if (event.isComposing || event.keyCode === 229) return;
  const key = keyOf(event);
  if (MODIFIERS.test(key)) return;
  if (event.repeat && event.code === heldCode && !MAY_REPEAT.test(key)) return event.preventDefault();

  const text = [...event.key].length === 1 && !key.startsWith('Mod+') ? event.key : '';
  const stroke = { key, text, at: event.timeStamp };
  const cover = ({ 'Mod+.': 'pause', 'Mod+B': 'blank' } as const)[key as 'Mod+.'];
  const onControl = /^(Enter| )$/.test(key) && !!(event.target as Element).closest('button, a, select, summary');
  let taken = true;
  if (cover) toggleCover(cover);
  else if (place.dialog || (event.target as Element).matches('select')) taken = false;
  // Keys that piled up behind a lost connection would play themselves out minutes later.
  else if (desk.busy && !/^Mod\+(R|Shift\+R)$|^F5$/.test(key)) void (host.status === 'up' && queue.push(stroke));
  else taken = !onControl && press(stroke);
  heldCode = taken ? event.code : '';
  if (!taken) return;
  event.preventDefault();
  flushSync();
}

/** Text that comes without a key, as from a dead key or an emoji picker, keeps its place in the queue. */
export function onBeforeInput(event: InputEvent): void {
  if (!desk.busy || place.dialog || event.inputType !== 'insertText' || !event.data) return;
  event.preventDefault();
  queue.push({ key: '', text: event.data, at: event.timeStamp });
}

/** A native menu's item. */
export function onCommand(id: string): void {
  if (/^app\.(un|re)do$/.test(id) && textOwnsUndo()) document.execCommand(id.slice(4));
  else desk.start(id);
}
