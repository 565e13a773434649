import type { Line } from '../campaign/log.ts';
import type { Preview } from '../engine/game.ts';
import type { Character, Standing } from '../engine/story.ts';

/* What the core pushes. A frame is all that its audience is ever told, and is whole each time. */

export interface Look {
  /** The TV's text size, where 1 is 24 px at 1080p. */
  scale: number;
  /** The TV's margin for overscan, in percent of each side. */
  margin: number;
  hints: boolean;
  oneScreen: boolean;
}

/** Something on the TV in place of the game. The next move takes it off. */
export type Stage =
  | { kind: 'previously'; session: string; moments: string[]; standing: Standing[] }
  | { kind: 'replay'; view: unknown; text: string }
  | { kind: 'limits'; lines: string; veils: string }
  | { kind: 'picture'; hash: string }
  | { kind: 'text'; text: string }
  | { kind: 'rule'; id: string }
  | { kind: 'extra'; id: string }
  | { kind: 'join'; address: string; invite: string }
  | { kind: 'testCard' };

export type Cover = 'pause' | 'blank' | null;

export interface TableFrame {
  for: 'table';
  look: Look;
  cover: Cover;
  stage: Stage | null;
  working: Preview | null;
  campaign: { game: string; title: string; view: unknown; resuming: boolean; pictures: Record<string, string> } | null;
}

/** What undo or redo would touch. */
export type Named = Pick<Line, 'text' | 'private'> | null;

export interface OpenCampaign {
  id: string;
  file: string;
  game: string;
  gameName: string;
  credit: string;
  title: string;
  revision: number;
  view: unknown;
  cast: Character[];
  session: { number: number; title: string; reopens: boolean } | null;
  resuming: boolean;
  undo: Named;
  redo: Named;
  recent: Line[];
  lines: string;
  veils: string;
}

export interface Guest {
  id: number;
  /** Also shown on the device, so that the facilitator knows which one is asking. */
  code: string;
  /** A phone's seat. Null for a TV. */
  seat: string | null;
  approved: boolean;
  connected: boolean;
}

export interface Sharing {
  addresses: string[];
  invite: string;
  guests: Guest[];
}

export type TvMode = 'auto' | 'window' | 'off';

export interface DesktopView {
  displays: { number: number; name: string; console: boolean; tv: boolean }[];
  mode: TvMode;
  /** `alone`: no second display. `lost`: the chosen one has gone. `blocked`: the console is on it. `unplaceable`: Wayland. */
  tv: 'showing' | 'window' | 'off' | 'alone' | 'lost' | 'blocked' | 'unplaceable';
}

export interface ConsoleFrame {
  for: 'console';
  table: TableFrame;
  campaign: OpenCampaign | null;
  sharing: Sharing | null;
  /** Null in a browser. */
  desktop: DesktopView | null;
  jobs: { label: string; done: number }[];
  warning: string | null;
}

export interface SeatFrame {
  for: 'seat';
  campaign: string;
  game: string;
  title: string;
  seat: Character;
  view: unknown;
  paused: boolean;
}

/** For a device that has not been let in. */
export interface DoorFrame {
  for: 'door';
  /** Set while it waits to be approved. */
  code: string | null;
  /** Only for a device that came by the QR code. */
  seats: { id: string; player: string; colour: number | null }[] | null;
}

export type Frame = ConsoleFrame | TableFrame | SeatFrame | DoorFrame;
export type Audience = Frame['for'];
