import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, realpathSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';

export const ROOT = join(import.meta.dirname, '../..');
export const CLI = join(ROOT, 'out/main/cli.js');

export function scratch() {
  return realpathSync(mkdtempSync(join(tmpdir(), 'faelight-test-')));
}

/** Keeps a test's data in its own folder, and its sharing on loopback. */
export function envFor(folder) {
  return {
    ...process.env,
    FORCE_COLOR: undefined,
    FAELIGHT_DATA: join(folder, 'data'),
    FAELIGHT_SHARE_HOST: '127.0.0.1',
    FAELIGHT_SHARE_PORT: '0',
  };
}

export const jsonl = (actions) => actions.map((action) => `${JSON.stringify(action)}\n`).join('');

/** Runs the built command to its end. */
export function faelight(folder, args, input = '') {
  const options = { cwd: folder, env: envFor(folder), input, encoding: 'utf8', maxBuffer: 2 ** 30 };
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], options);
  return { status, stdout, stderr };
}

/** Plays actions into a campaign, and throws at a refusal. */
export function playInto(folder, file, game, actions) {
  const { status, stdout, stderr } = faelight(folder, ['play', file, '--game', game], jsonl(actions));
  if (status !== 0) throw new Error(stderr);
  const answers = stdout.split('\n', actions.length).map((line) => JSON.parse(line));
  const refused = answers.findIndex(({ ok }) => !ok);
  if (refused >= 0) throw new Error(`${JSON.stringify(actions[refused])} was refused: ${answers[refused].reason}`);
  return answers;
}

/** Starts `faelight serve`, and gives its addresses by the names that it printed. */
export async function serve(folder, { file, port = 0, cli = CLI } = {}) {
  const args = [cli, 'serve', ...(file ? [file] : []), '--port', String(port), '--no-open'];
  const child = spawn(process.execPath, args, {
    cwd: folder,
    env: envFor(folder),
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const urls = {};
  for await (const line of createInterface({ input: child.stdout })) {
    const [name, url] = line.split(': ');
    urls[name.toLowerCase()] = url;
    if (name === (file ? 'Sheets' : 'Table')) break;
  }
  if (!urls.console) throw new Error('faelight serve did not start');
  return { urls, pid: child.pid, stop: (signal = 'SIGTERM') => (child.kill(signal), exited) };
}
