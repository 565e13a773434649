import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { defaultDataFolder } from '../campaign/library.ts';
import { readCampaign } from '../campaign/open.ts';
import { ROOT } from '../campaign/samples.ts';
import { serve } from '../server/serve.ts';

/** An app that fails sooner than this never started. */
const STARTED_MS = 10_000;
const FETCH_MS = 10 * 60_000;

interface ServeOptions {
  file?: string;
  port?: number;
  data: string;
  open: boolean;
}

export async function serveUntilStopped(options: ServeOptions): Promise<void> {
  const file = options.file && resolve(options.file);
  const { urls, stop } = await serve({ ...options, file });
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => stop().then(() => process.exit()));
  console.log(`Console: ${urls.console}\nTable: ${urls.table}${file ? `\nSheets: ${urls.sheets}` : ''}`);
  if (!options.open) return;
  const { default: open } = await import('open');
  await open(urls.console).catch(() => console.error('No browser would open: use the address above.'));
}

/** Asks in another process, because loading `electron` downloads it, and is loud when it cannot. */
function electronBinary(): string | undefined {
  const { status, stdout } = spawnSync(process.execPath, ['-p', 'require("electron")'], {
    cwd: ROOT,
    encoding: 'utf8',
    timeout: FETCH_MS,
  });
  return status === 0 ? stdout.trim().split('\n').at(-1) : undefined;
}

async function ranAsDesktop(binary: string, file?: string): Promise<boolean> {
  const began = Date.now();
  // Editors built on Electron set this in their terminals, and it would turn the app into plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const app = spawn(binary, file ? [ROOT, resolve(file)] : [ROOT], { stdio: 'inherit', env });
  const [status] = (await once(app, 'exit').catch(() => [1])) as [number | null];
  if (status !== 0 && Date.now() - began < STARTED_MS) return false;
  process.exitCode = status ?? 1;
  return true;
}

export async function launch(file?: string): Promise<void> {
  // A mistyped name is better told here than behind a window.
  if (file && !file.toLowerCase().endsWith('.json')) readCampaign(file).close();
  const binary = electronBinary();
  if (binary && (await ranAsDesktop(binary, file))) return;
  console.error(`Electron could not be ${binary ? 'started' : 'fetched'}, so Faelight runs in your browser instead.`);
  await serveUntilStopped({ file, data: defaultDataFolder(), open: true });
}
