import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';

/* This runs before anything is installed, so it imports only Node's own modules. */

export const ROOT = join(import.meta.dirname, '..');

/** Runs a command line in the project, and says whether it worked. */
export function attempt(command: string): boolean {
  return spawnSync(command, { cwd: ROOT, shell: true, stdio: 'inherit' }).status === 0;
}

export function must(command: string): void {
  if (!attempt(command)) process.exit(1);
}

function changed(file: string): number {
  return statSync(join(ROOT, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

export function installAndBuild(): void {
  // No dependency needs its install script: SQLite comes built, and Electron is fetched when it is first run.
  if (changed('node_modules/.package-lock.json') < changed('package-lock.json')) {
    must('npm ci --include=dev --ignore-scripts --no-audit --no-fund');
  }
  must('npm run --silent build');
}
