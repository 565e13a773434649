import type { Component } from 'svelte';
import type { Action } from '../../engine/game.ts';
import type { Rule } from '../../engine/reference.ts';
import type { Result } from '../../engine/result.ts';
import type { Controls, Hand, Keys } from '../flow/controls.ts';

/* A game's `screens/` folder has one entry for each page, so that a page loads only its own part. */

export interface BoardProps<V, T> {
  view: V;
  table: T;
  hand: Hand;
  hints: boolean;
  /** Starts the command with this id. */
  run(command: string): void;
}

/** The default export of `screens/console.ts`. */
export interface ConsoleScreens<V = never, T = never> {
  /** Everything about the game that surrounds the prompt. */
  Board: Component<BoardProps<V, T>>;
  controls(view: V, hand: Hand): Controls;
  keys: Keys;
  rules: Rule[];
}

export interface TableProps<T> {
  view: T;
  resuming: boolean;
  hints: boolean;
}

/** The default export of `screens/table.ts`. */
export interface TableScreens<T = never> {
  /** A light colour that reads on the TV's dark page. */
  accent: string;
  Table: Component<TableProps<T>>;
  /** Other pictures of the game. Each gets a command with its id, which shows it on the TV and takes it off. */
  extras?: Record<string, { label: string; Screen: Component<TableProps<T>> }>;
}

export interface PrintProps<S> {
  view: S;
  /** The id of the one player to print for, or null for all. */
  only: string | null;
  campaign: string;
  date: string;
}

export interface Printable<S> {
  label: string;
  /** Offer the choice of one player. */
  perPlayer?: boolean;
  /** A CSS page size of its own, such as "5in 3in", instead of A4 or Letter. */
  size?: string;
  Pages: Component<PrintProps<S>>;
}

/** The default export of `screens/print.ts`. The first is the players' sheets. The rules summary is added for you. */
export type PrintScreens<S = never> = Record<string, Printable<S>>;

export interface SeatProps<P> {
  view: P;
  /** Resolves once the core has answered, across any loss of the connection. */
  act<A extends Action>(action: A): Promise<Result>;
}

/** The default export of `screens/seat.ts`. */
export interface SeatScreens<P = never> {
  Seat: Component<SeatProps<P>>;
}
