import { Command, InvalidArgumentError, Option } from 'commander';
import { once } from 'node:events';
import { resolve } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { withBackupOffer } from '../campaign/backups.ts';
import type { Campaign } from '../campaign/campaign.ts';
import { codeOf, plainly } from '../campaign/failure.ts';
import { defaultDataFolder } from '../campaign/library.ts';
import { mustKnow, readCampaign } from '../campaign/open.ts';
import { recapText, type RecapRequest } from '../campaign/recap/index.ts';
import { writeSample } from '../campaign/samples.ts';
import { exportJson, importJson } from '../campaign/transfer.ts';
import { CONTROLS } from '../engine/schema.ts';
import { games } from '../games/index.ts';
import { playLines } from './play.ts';

const GAME_IDS = games.map(({ id }) => id).join(', ');

function whole(least: number, most: number): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
    throw new InvalidArgumentError(`It must be a whole number from ${least}${most < Infinity ? ` to ${most}` : ''}.`);
  };
}

/** Somebody else's campaign must not be able to drive the terminal. */
function print(text: string): boolean {
  return process.stdout.write(text.replace(CONTROLS, ''));
}

function printFrom(file: string, read: (campaign: Campaign) => string): void {
  const campaign = readCampaign(file);
  try {
    print(read(campaign));
  } finally {
    campaign.close();
  }
}

function showProgress(done: number): void {
  if (process.stderr.isTTY) process.stderr.write(`${Math.floor(done * 100)}%\r`);
}

function program(): Command {
  const faelight = new Command('faelight')
    .description('A console for story games played in person. With no command, it opens the desktop app.')
    .version(manifest.version)
    .enablePositionalOptions()
    .configureOutput({ outputError: (text, write) => write(`${text.trim().replaceAll('\n', ' ')}\n`) })
    .argument('[FILE]', 'a campaign to open')
    .action(async (file?: string) => (await import('./launch.ts')).launch(file));

  faelight
    .command('serve')
    .description('Serve the console and the TV to a browser on this computer')
    .argument('[FILE]', 'a campaign to open')
    .option('--port <N>', 'the port on 127.0.0.1; 0 picks a free one (default: 4717)', whole(0, 65535))
    .option('--data <DIR>', 'where campaigns and backups are kept', defaultDataFolder())
    .option('--no-open', 'do not open a browser')
    .action(async (file, options) => (await import('./launch.ts')).serveUntilStopped({ ...options, file }));

  faelight
    .command('play')
    .description('Read one JSON action a line, and answer each once it is saved')
    .argument('<FILE>')
    .option('--game <ID>', `create the file for this game if there is none: ${GAME_IDS}`)
    .action((file: string, { game }: { game?: string }) => playLines(file, game));

  faelight
    .command('show')
    .description('Print the table’s view as JSON')
    .argument('<FILE>')
    .action((file: string) => printFrom(file, (campaign) => `${JSON.stringify(campaign.viewsOf().table, null, 2)}\n`));

  faelight
    .command('demo')
    .description('Write a game’s sample campaign to a new file')
    .argument('<FILE>')
    .requiredOption('--game <ID>', GAME_IDS)
    .action((file: string, { game }: { game: string }) => writeSample(resolve(file), mustKnow(game)));

  faelight
    .command('recap')
    .description('Print the story so far')
    .argument('<FILE>')
    .addOption(new Option('--format <FORMAT>', 'Markdown, or one HTML page').choices(['md', 'html']).default('md'))
    .option('--session <N>', 'only this session', whole(1, Infinity))
    .option('--dice', 'with every die')
    .option('--private', 'with private notes')
    .action((file: string, request: RecapRequest) => printFrom(file, (campaign) => recapText(campaign, request)));

  faelight
    .command('search')
    .description('Print the story lines that have all of the words')
    .argument('<FILE>')
    .argument('<WORDS...>')
    .option('--private', 'search private notes too')
    .action((file: string, words: string[], options: { private?: boolean }) =>
      printFrom(file, ({ log }) => {
        const typed = words.join(' ').trim();
        const lines = typed ? log.find({ words: typed, private: options.private }) : [];
        return lines.map(({ text }) => `${text.replace(/\s+/g, ' ')}\n`).join('');
      }),
    );

  faelight
    .command('export')
    .description('Print the whole campaign as JSON, private notes included')
    .argument('<FILE>')
    .action(async (file: string) => {
      for (const text of exportJson(file, process.stdout.isTTY ? undefined : showProgress)) {
        if (!process.stdout.write(text)) await once(process.stdout, 'drain');
      }
    });

  faelight
    .command('import')
    .description('Make a new campaign file from an export')
    .argument('<JSON>')
    .argument('<FILE>')
    .action((json: string, file: string) => importJson(json, resolve(file), showProgress));

  return faelight;
}

export async function main(): Promise<void> {
  process.stdout.on('error', (error) => {
    // A reader such as `head` may leave early.
    if (codeOf(error) !== 'EPIPE') console.error(plainly(error, 'The output could not be written'));
    process.exit(codeOf(error) === 'EPIPE' ? 0 : 1);
  });
  try {
    await program().parseAsync();
  } catch (error) {
    console.error(withBackupOffer(error, defaultDataFolder()));
    process.exitCode = 1;
  }
}
