type Tree = Record<string, unknown>;

const isTree = (value: unknown): value is Tree => typeof value === 'object' && value !== null;

/** `next`, with each part that has not changed swapped for the same part of `last`, so that Svelte skips it. */
export function keepUnchanged<T>(last: unknown, next: T): T {
  if (!isTree(last) || !isTree(next) || Array.isArray(last) !== Array.isArray(next)) return next;
  const [were, keys] = [Object.keys(last), Object.keys(next)];
  let same = were.length === keys.length;
  for (const [index, key] of keys.entries()) {
    if (Object.hasOwn(last, key)) (next as Tree)[key] = keepUnchanged(last[key], next[key]);
    same &&= were[index] === key && last[key] === next[key];
  }
  return same ? (last as T) : next;
}
