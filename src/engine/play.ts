import { initialTransition, transition } from 'xstate';
import { z } from 'zod';
import type { Action, Game, State } from './game.ts';
import { refuse, type Result } from './result.ts';
import { action, explain, filled } from './schema.ts';
import type { StoryLine } from './story.ts';

const note = action('note', 'Adds a line to the story.', { text: filled, private: z.boolean().optional() });
const batch = action('batch', 'Makes several moves as one.', { actions: z.array(z.unknown()).min(1).max(200) });

export interface Played<C = unknown> {
  /** The action as it was understood, for the journal. */
  action: Action;
  state: State<C>;
  lines: StoryLine[];
  /** Nothing but words changed. */
  edit: boolean;
}

export function initialState<C>(game: Game<C>): State<C> {
  const [{ value, context }] = initialTransition(game.machine);
  return { value, context };
}

export function typeOf(input: unknown): unknown {
  return (input as Partial<Action> | null | undefined)?.type;
}

/** Checks and applies one action, a note, or a batch that stands or falls as one. Changes nothing. */
export function play<C>(game: Game<C>, state: State<C>, input: unknown, at: number): Result<Played<C>> {
  if (typeOf(input) !== 'batch') return playOne(game, state, input, at);
  const parsed = batch.safeParse(input);
  if (!parsed.success) return refuse(explain(parsed.error, input));
  const actions: Action[] = [];
  const lines: StoryLine[] = [];
  let edit = true;
  for (const each of parsed.data.actions) {
    const played = playOne(game, state, each, at);
    if (!played.ok) return played;
    actions.push(played.action);
    lines.push(...played.lines);
    edit &&= played.edit;
    state = played.state;
  }
  return { ok: true, action: { type: 'batch', actions } as Action, state, lines, edit };
}

function playOne<C>(game: Game<C>, state: State<C>, input: unknown, at: number): Result<Played<C>> {
  if (typeOf(input) === 'note') return playNote(state, input);
  const parsed = game.actions.safeParse(input);
  if (!parsed.success) return refuse(explain(parsed.error, input));
  const action = parsed.data;
  const reason = game.whyNot(state, action);
  if (reason) return refuse(reason);

  const event = { ...action, at };
  const before = game.machine.resolveState(state);
  // XState drops an event that it has no place for without a word.
  if (!before.can(event)) return refuse('That cannot be done at this step.');
  const [{ value, context }] = transition(game.machine, before, event);
  const after: State<C> = { value, context };
  return { ok: true, action, state: after, lines: game.tell(state, event, after), edit: game.isEdit(action) };
}

function playNote<C>(state: State<C>, input: unknown): Result<Played<C>> {
  const parsed = note.safeParse(input);
  if (!parsed.success) return refuse(explain(parsed.error, input));
  const action = parsed.data;
  const line: StoryLine = { kind: 'note', people: [], text: action.text, private: action.private };
  return { ok: true, action, state, lines: [line], edit: true };
}
