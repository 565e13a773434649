import { byGame } from '../ui/games.ts';
import type { TableScreens } from '../ui/screens.ts';

export const TABLES = byGame(
  import.meta.glob<TableScreens<unknown>>('../../games/*/screens/table.ts', { eager: true, import: 'default' }),
);
