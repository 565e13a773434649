import type { Game } from '../../engine/game.ts';

export default { id: 'blessings' } as Game;
