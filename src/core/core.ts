import { z } from 'zod';
import type { Campaign } from '../campaign/campaign.ts';
import { Failure, plainly } from '../campaign/failure.ts';
import { Library } from '../campaign/library.ts';
import type { Preview } from '../engine/game.ts';
import { look } from '../protocol/calls.ts';
import type { Audience, Cover, Frame, Look, Stage } from '../protocol/frames.ts';
import type { Door, Pass } from './door.ts';
import { consoleFrame, doorFrame, seatFrame, seatsOf, tableFrame } from './frames.ts';
import { Preferences } from './preferences.ts';
import type { Shell } from './shell.ts';
import { previously } from './stage.ts';

const WATCH_MS = 2000;
/** Guests are told a moment after the console, and once for a burst of moves. */
const GUEST_DELAY_MS = 20;

/** A connected page. Its host sets `kind` from its window or its listener, never from what it asks. */
export interface Peer {
  kind: 'console' | 'table' | 'guest';
  send(message: string): void;
  /** A guest's. */
  token?: string;
  invite?: string;
  /** The last frame that it was sent. */
  told?: string;
}

/** Everything that both hosts share: the open campaign, what is in memory only, and who is told what. */
export class Core {
  readonly library: Library;
  readonly shell: Shell;
  readonly preferences: Preferences<{ look: Look; recent: string[] }>;
  readonly peers = new Set<Peer>();
  readonly jobs = new Set<{ label: string; done: number }>();
  campaign: Campaign | null = null;
  door: Door | null = null;
  cover: Cover = null;
  stage: Stage | null = null;
  working: Preview | null = null;
  warning: string | null = null;
  /** Called after every change that the screens were told of. */
  onChange?: () => void;
  #resuming = false;
  #guestsDue = false;
  #watch = setInterval(() => this.#lookAround(), WATCH_MS).unref();

  constructor(data: string, shell: Shell) {
    this.library = new Library(data);
    this.shell = shell;
    this.preferences = new Preferences(data, 'preferences.json', z.object({ look, recent: z.array(z.string()) }), {
      look: { scale: 1, margin: 3, hints: true, oneScreen: false },
      recent: [],
    });
  }

  get open(): Campaign {
    if (!this.campaign) throw new Failure('No campaign is open.');
    return this.campaign;
  }

  warn = (warning: string): void => {
    this.warning = warning;
    this.publish();
  };

  /** The campaign that was open stays open if the new one cannot be. */
  async openFile(file: string): Promise<void> {
    if (this.campaign?.store.file === file) return;
    const campaign = this.library.open(file, this.warn);
    await this.closeCampaign();
    this.campaign = campaign;
    const others = this.preferences.value.recent.filter((each) => each !== campaign.store.file);
    this.preferences.set({ recent: [campaign.store.file, ...others].slice(0, 20) });
  }

  async closeCampaign(): Promise<void> {
    await this.stopSharing();
    // A backup that is still reading would keep the campaign from closing into one file.
    await this.library.backingUp;
    this.campaign?.close();
    this.campaign = this.stage = this.working = this.warning = null;
    this.#resuming = false;
  }

  async stopSharing(): Promise<void> {
    const { door } = this;
    this.door = null;
    if (this.stage?.kind === 'join') this.stage = null;
    await door?.listener.close();
  }

  async stop(): Promise<void> {
    clearInterval(this.#watch);
    await this.closeCampaign();
  }

  join(peer: Peer): void {
    this.peers.add(peer);
    this.publish();
  }

  leave(peer: Peer): void {
    this.peers.delete(peer);
    if (peer.kind === 'console') this.working = null;
    this.publish();
  }

  passOf({ token }: Peer): Pass | undefined {
    return token === undefined ? undefined : this.door?.passes.get(token);
  }

  isInvited(peer: Peer): boolean {
    return !!this.door && (peer.invite === this.door.invite || !!this.passOf(peer)?.seat);
  }

  audienceOf(peer: Peer): Audience {
    if (peer.kind !== 'guest') return peer.kind;
    const pass = this.passOf(peer);
    if (!pass?.approved) return 'door';
    if (pass.seat === null) return 'table';
    return seatsOf(this.open).some(({ id }) => id === pass.seat) ? 'seat' : 'door';
  }

  /** Tells each page its frame, if that has changed. Call it only once a change is committed. */
  publish(): void {
    const resuming = this.campaign?.resuming ?? false;
    if (resuming && !this.#resuming) this.stage = previously(this.open);
    this.#resuming = resuming;

    const table = tableFrame(this);
    const { table: tvs, console: consoles, guest: guests } = Object.groupBy(this.peers, ({ kind }) => kind);
    // The TV first: it is what the room is looking at.
    if (tvs) tell(tvs, table);
    if (consoles) tell(consoles, consoleFrame(this, table));
    if (guests && !this.#guestsDue) {
      this.#guestsDue = true;
      setTimeout(() => {
        this.#guestsDue = false;
        this.#guarded(() => this.tellGuests([...this.peers].filter(({ kind }) => kind === 'guest')));
      }, GUEST_DELAY_MS);
    }
    this.onChange?.();
  }

  tellGuests(guests: Peer[]): void {
    if (!this.door) return;
    const { table, seat = [], door = [] } = Object.groupBy(guests, (peer) => this.audienceOf(peer));
    if (table) tell(table, tableFrame(this));
    for (const peer of seat) tell([peer], seatFrame(this, this.passOf(peer)!.seat!));
    for (const peer of door) tell([peer], doorFrame(this, peer));
  }

  /** Notices another program's writes, and six idle hours. */
  #lookAround(): void {
    this.#guarded(() => {
      if (this.campaign && (this.campaign.refresh() || this.campaign.resuming !== this.#resuming)) this.publish();
    });
  }

  #guarded(work: () => void): void {
    try {
      work();
    } catch (error) {
      this.warning = plainly(error, 'The campaign could not be read');
    }
  }
}

function tell(peers: Peer[], frame: Frame): void {
  const message = JSON.stringify({ frame });
  for (const peer of peers) if (message !== peer.told) peer.send((peer.told = message));
}
