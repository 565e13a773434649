import type { Rule } from '../../engine/reference.ts';

/** Turns what `import.meta.glob` found in the games' folders into a table by game id. */
export function byGame<T>(found: Record<string, T>): Record<string, T> {
  return Object.fromEntries(Object.entries(found).map(([path, part]) => [/games\/([^/]+)/.exec(path)![1], part]));
}

export const RULES = byGame(
  import.meta.glob<Rule[]>('../../games/*/content/reference.ts', { eager: true, import: 'rules' }),
);
