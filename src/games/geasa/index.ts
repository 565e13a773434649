import type { Game } from '../../engine/game.ts';

export default { id: 'geasa' } as Game;
