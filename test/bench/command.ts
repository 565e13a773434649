import { execFileSync } from 'node:child_process';
import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { faelight, jsonl } from '../support/command.ts';
import { eveningFrom } from './campaigns.ts';
import { median, timed, times } from './measure.ts';

/** The built command, from its start to its exit. */
export async function benchCommand(game, file, state, seed, folder) {
  const copy = join(folder, 'command.faelight');
  copyFileSync(file, copy);
  function run(args, input) {
    const { status, stdout, stderr } = faelight(folder, [args[0], copy, ...args.slice(1)], input);
    if (status !== 0 || stdout.includes('{"ok":false')) throw new Error(stderr || 'An action was refused');
  }
  const evening = jsonl(await eveningFrom(game, state, seed + 2000));
  return {
    '`show` (ms)': median(await times(5, () => run(['show']))),
    '`search` (ms)': median(await times(3, () => run(['search', 'lantern', 'crow']))),
    '`recap`, one session (ms)': median(await times(3, () => run(['recap', '--session', '2']))),
    '`recap`, everything (ms)': await timed(() => run(['recap'])),
    '`play`, 200 actions (ms)': await timed(() => run(['play'], evening)),
  };
}

export function benchHeap(file, folder) {
  const copy = join(folder, 'heap.faelight');
  copyFileSync(file, copy);
  const [before, after] = JSON.parse(
    execFileSync(process.execPath, ['--expose-gc', join(import.meta.dirname, 'heap.ts'), copy, folder]),
  );
  return { 'Live heap (MB)': before, '… after 10,000 more actions': after };
}
