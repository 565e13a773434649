import { produce } from 'immer';
import type { AnyStateMachine, AnyStateNode, StateValue } from 'xstate';
import type { Action, Stamped } from './game.ts';

type Of<A extends Action, T> = Extract<A, { type: T }>;

/** What each action changes, written as plain changes to a draft. */
export type Changes<C, A extends Action> = {
  [T in A['type']]?: (draft: C, action: Stamped<Of<A, T>>) => void;
};

/** The rule that stands in each action's way, as a sentence. Anything falsy lets it through. */
export type Checks<S, A extends Action> = {
  [T in A['type']]?: (state: S, action: Of<A, T>) => string | null | undefined | false;
};

/** The body of a chart's one `assign`. */
export function changed<C, A extends Action>(changes: Changes<C, A>, context: C, action: Stamped<A>): C {
  const change = changes[action.type as A['type']] as ((draft: C, action: Stamped<A>) => void) | undefined;
  return change ? produce(context, (draft) => void change(draft as C, action)) : context;
}

export function checked<S, A extends Action>(checks: Checks<S, A>, state: S, action: A): string | null {
  const check = checks[action.type as A['type']] as ((state: S, action: A) => string | null | false) | undefined;
  return check?.(state, action) || null;
}

/** Whether the chart has a place for this kind of action at this step. Far cheaper than `can()`, so views can ask. */
export function accepts(machine: AnyStateMachine, value: StateValue, type: string): boolean {
  return handles(machine.root, value, type);
}

function handles(node: AnyStateNode | undefined, value: StateValue | undefined, type: string): boolean {
  if (!node) return false;
  if (node.transitions.has(type)) return true;
  if (typeof value === 'string') return handles(node.states[value], undefined, type);
  for (const key in value) if (handles(node.states[key], value[key], type)) return true;
  return false;
}

/** The innermost state's name, for a chart without parallel states. */
export function leafOf(value: StateValue): string {
  return typeof value === 'string' ? value : leafOf(Object.values(value)[0] ?? '');
}

/** A transition that makes an action's change, by the chart's `change`, and stays at the same step. */
export const stay = { actions: 'change' } as const;

export function to(target: string): { target: string; actions: 'change' } {
  return { target, ...stay };
}
