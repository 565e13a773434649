import { existsSync } from 'node:fs';
import { basename, extname, resolve } from 'node:path';
import { createInterface } from 'node:readline';
import type { Campaign } from '../campaign/campaign.ts';
import { Failure } from '../campaign/failure.ts';
import { defaultDataFolder, Library } from '../campaign/library.ts';
import { createCampaign, mustKnow } from '../campaign/open.ts';
import { refuse, type Result } from '../engine/result.ts';
import { MAX_MESSAGE_BYTES, TOO_LARGE } from '../protocol/wire.ts';

function answer(campaign: Campaign, line: string): Result<{ view: unknown }> {
  if (Buffer.byteLength(line) > MAX_MESSAGE_BYTES) return refuse(TOO_LARGE);
  // Saving either would put marks in the story that nobody typed.
  if (/[\0\ufffd]/.test(line)) return refuse('That line is not UTF-8 text: save the list again as UTF-8.');
  let action: unknown;
  try {
    action = JSON.parse(line);
  } catch (error) {
    return refuse(`That line is not JSON (${(error as Error).message}).`);
  }
  const acted = campaign.act(action);
  return acted.ok ? { ok: true, view: campaign.viewsOf().table } : refuse(acted.reason);
}

export async function playLines(path: string, gameId?: string): Promise<void> {
  const file = resolve(path);
  const game = gameId === undefined ? undefined : mustKnow(gameId);
  if (!existsSync(file)) {
    if (!game) throw new Failure(`There is no campaign at ${file}: add --game to create one.`);
    createCampaign(file, game, basename(file, extname(file)));
  }
  const library = new Library(defaultDataFolder());
  const campaign = library.open(file, console.error);
  process.on('exit', () => campaign.close());
  if (game && game !== campaign.game) {
    throw new Failure(`“${basename(file)}” is a campaign of ${campaign.game.name}, not of ${game.name}.`);
  }
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

  for await (const raw of createInterface({ input: process.stdin, crlfDelay: Infinity })) {
    // Trimming also takes off a byte-order mark.
    const line = raw.trim();
    if (!line) continue;
    // Waiting keeps the answers level with the commits when the reader is slow.
    await new Promise((sent) => process.stdout.write(`${JSON.stringify(answer(campaign, line))}\n`, sent));
  }
  await library.backingUp;
}
