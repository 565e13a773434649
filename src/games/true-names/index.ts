import type { Game } from '../../engine/game.ts';

export default { id: 'true-names' } as Game;
