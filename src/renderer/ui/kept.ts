/** What this browser remembers across a reload. */
export function recall<T>(key: string): T | undefined {
  const kept = localStorage.getItem(`faelight:${key}`);
  return kept === null ? undefined : (JSON.parse(kept) as T);
}

export function keep(key: string, value: unknown): void {
  if (value === undefined) localStorage.removeItem(`faelight:${key}`);
  else localStorage.setItem(`faelight:${key}`, JSON.stringify(value));
}
