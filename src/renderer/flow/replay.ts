import type { Action } from '../../engine/game.ts';
import type { Flow } from './ask.ts';
import type { Command } from './controls.ts';
import type { Question } from './questions.ts';

/** An answer, with what it answered: after a push the flow may be asking something else. */
export interface Given {
  to: string;
  answer: unknown;
  /** Faelight rolled these dice. */
  rolled?: boolean;
}

export type Replayed = { given: Given[] } & ({ question: Question } | { actions: Action[] });

export const LUCK = 'luck';

export function signature(question: Question): string {
  return `${question.kind}:${question.title}`;
}

export function same(a: unknown, b: unknown): boolean {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}

/** Runs a flow through the answers that still fit it, up to its next question or its end. */
export function replay(flow: Flow, answers: readonly Given[], seed: () => number): Replayed {
  const given: Given[] = [];
  let fitting = true;
  let step = flow.next();
  while (!step.done) {
    const asked = step.value;
    let next: Given | undefined = fitting ? answers[given.length] : undefined;
    if (asked.kind === LUCK) {
      fitting = next?.to === LUCK;
      if (!next || !fitting) next = { to: LUCK, answer: seed() };
    } else if (next?.to !== signature(asked) || !offers(asked, next.answer)) {
      return { given, question: asked };
    }
    given.push(next);
    step = flow.next(next.answer);
  }
  return { given, actions: [step.value ?? []].flat() };
}

function offers(question: Question, answer: unknown): boolean {
  if (question.kind !== 'choose' && question.kind !== 'ticks') return true;
  const values = question.kind === 'ticks' ? (answer as unknown[]) : [answer];
  return values.every((value) => question.options.some((option) => !option.why && same(option.value, value)));
}

// eslint-disable-next-line require-yield -- a flow with nothing to ask
function* just(actions: Action | Action[]): Flow {
  return actions;
}

export function flowOf({ run }: Command): Flow {
  return typeof run === 'function' ? run() : just(run);
}

export function asOne(actions: Action[]): Action {
  return actions.length === 1 ? actions[0]! : ({ type: 'batch', actions } as Action);
}
