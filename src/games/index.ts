import type { Game } from '../engine/game.ts';
import blessings from './blessings/index.ts';
import esdemere from './esdemere/index.ts';
import geasa from './geasa/index.ts';
import trueNames from './true-names/index.ts';

export const games: Game[] = [geasa, esdemere, blessings, trueNames];

export function gameOf(id: string): Game | undefined {
  return games.find((game) => game.id === id);
}
