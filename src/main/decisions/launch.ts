import { resolve } from 'node:path';

/** The campaign or export that a command line names. Chromium adds switches of its own, in any order. */
export function fileIn(argv: readonly string[], folder: string): string | undefined {
  const file = argv.slice(1).findLast((each) => !each.startsWith('-') && /\.(faelight|json)$/i.test(each));
  return file && resolve(folder, file);
}

/** A page that keeps crashing is left, so that it cannot take the computer with it. */
export function mayReload(crashes: readonly number[], now: number): boolean {
  return crashes.filter((at) => now - at < 60_000).length < 3;
}
