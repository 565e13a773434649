import type { Flow } from '../../flow/ask.ts';
import type { Question } from '../../flow/questions.ts';
import { LUCK, replay, type Given } from '../../flow/replay.ts';

/** A flow that has been begun, as it is kept across a reload. */
export interface Run {
  id: string;
  given: Given[];
}

/** The question on show, and the flow that asks it. */
export interface Asked extends Run {
  from: 'prompt' | 'command';
  flow(): Flow;
  question: Question;
  /** Names the question's draft. */
  draft: string;
  /** Nothing has been answered yet. */
  first: boolean;
}

export function withoutLastAnswer(given: readonly Given[]): Given[] {
  const last = given.findLastIndex(({ to }) => to !== LUCK);
  return given.slice(0, Math.max(0, last));
}

/** Seeds that stay the same while a question is on show, however often its flow is replayed. */
export function seedsFrom(seed: number): () => number {
  return () => (seed = (seed * 48_271) % 0x7fffffff);
}

export function newSeed(): number {
  return 1 + Math.floor(Math.random() * 0x7ffffffe);
}

/** The question that a flow has reached. A push may leave it nothing to ask, but never makes the move by itself. */
export function reached(
  flow: () => Flow,
  given: readonly Given[],
  seed: number,
): { given: Given[]; question: Question } | undefined {
  const step = replay(flow(), given, seedsFrom(seed));
  if ('question' in step) return step;
  return given.length ? reached(flow, withoutLastAnswer(given), seed) : undefined;
}
