import envPaths from 'env-paths';
import { existsSync, mkdirSync, readdirSync, renameSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { backUp, backupFolder, backupsIn, type Backup } from './backups.ts';
import type { Campaign } from './campaign.ts';
import { Failure, plainly } from './failure.ts';
import { EXTENSION, freePath } from './files.ts';
import { runJob } from './jobs.ts';
import { inspect, openCampaign } from './open.ts';
import { readSettings } from './settings.ts';

export interface Listing {
  file: string;
  title: string;
  game: string | null;
  sessions: number;
  played: number;
  /** Why it cannot be opened. */
  fault: string | null;
  backups: Backup[];
}

export function defaultDataFolder(): string {
  return process.env.FAELIGHT_DATA ?? envPaths('faelight', { suffix: '' }).data;
}

/** The data folder: campaigns, their backups and the bin. */
export class Library {
  readonly data: string;
  readonly #campaigns: string;
  readonly #bin: string;
  /** Settles once every backup that has been started is over. */
  backingUp: Promise<unknown> = Promise.resolve();

  constructor(data: string) {
    this.data = resolve(data);
    this.#campaigns = join(this.data, 'campaigns');
    this.#bin = join(this.data, 'bin');
  }

  pathFor(title: string): string {
    return freePath(this.#campaigns, title);
  }

  /** The `recent` campaigns, wherever they lie, and then the library's others, the latest played first. */
  list(recent: readonly string[] = []): Listing[] {
    const others = filesIn(this.#campaigns).filter((file) => !recent.includes(file));
    return [
      ...recent.filter((file) => existsSync(file)).map((file) => this.listing(file)),
      ...others.map((file) => this.listing(file)).sort((a, b) => b.played - a.played),
    ];
  }

  binned(): Listing[] {
    return filesIn(this.#bin).map((file) => this.listing(file));
  }

  listing(file: string): Listing {
    const backups = backupsIn(backupFolder(this.data, file));
    const known = { file, backups, title: basename(file, EXTENSION), game: null, sessions: 0, played: 0, fault: null };
    try {
      return inspect(file, (store) => {
        const { title, game } = readSettings(store);
        const sql = 'SELECT (SELECT count(*) FROM session) AS sessions, moved FROM head';
        const { sessions, moved } = store.get<{ sessions: number; moved: number }>(sql)!;
        store.close();
        return { ...known, title, game, sessions, played: moved || statSync(file).mtimeMs };
      });
    } catch (error) {
      return { ...known, fault: plainly(error, 'It cannot be read') };
    }
  }

  /** Opens a campaign for play, with a backup before any migration and at the start of each session. */
  open(file: string, warn: (warning: string) => void): Campaign {
    const campaign = openCampaign(file, (from) => backUp(from, backupFolder(this.data, from), Date.now()));
    // The very first move leaves nothing worth keeping yet.
    campaign.onSession = () => void (campaign.head.entry > 1 && this.backUp(campaign.store.file, warn));
    return campaign;
  }

  backUp(from: string, warn: (warning: string) => void): void {
    this.backingUp = this.backingUp
      .then(() => runJob({ kind: 'backup', from, folder: backupFolder(this.data, from), at: Date.now() }))
      .catch((error: unknown) => warn(`No backup could be made. ${plainly(error)}`));
  }

  /** Copies a campaign or a backup into the library, as a campaign of its own. */
  async duplicate(from: string, suffix: string): Promise<string> {
    const to = this.pathFor(this.listing(from).title + suffix);
    await runJob({ kind: 'copy', from, to, suffix });
    return to;
  }

  /** Nothing is ever erased: the bin is a folder. */
  discard(file: string): string {
    if (dirname(file) !== this.#campaigns) throw new Failure('Only a campaign in the library can go to its bin.');
    return this.#move(file, this.#bin);
  }

  recover(file: string): string {
    if (dirname(file) !== this.#bin) throw new Failure('That campaign is not in the bin.');
    return this.#move(file, this.#campaigns);
  }

  holds(file: string): boolean {
    return dirname(file) === this.#campaigns;
  }

  #move(from: string, folder: string): string {
    mkdirSync(folder, { recursive: true });
    const to = freePath(folder, basename(from, EXTENSION));
    renameSync(from, to);
    const along: [string, string][] = ['-wal', '-shm', '-journal'].map((suffix) => [from + suffix, to + suffix]);
    along.push([backupFolder(this.data, from), backupFolder(this.data, to)]);
    for (const [old, next] of along) if (existsSync(old) && !existsSync(next)) renameSync(old, next);
    return to;
  }
}

function filesIn(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.filter((name) => name.endsWith(EXTENSION)).map((name) => join(folder, name));
}
