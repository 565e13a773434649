import type { Game } from '../../engine/game.ts';

export default { id: 'esdemere' } as Game;
