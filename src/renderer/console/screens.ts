import { byGame } from '../ui/games.ts';
import type { ConsoleScreens } from '../ui/screens.ts';

export const CONSOLES = byGame(
  import.meta.glob<ConsoleScreens<unknown, unknown>>('../../games/*/screens/console.ts', {
    eager: true,
    import: 'default',
  }),
);
