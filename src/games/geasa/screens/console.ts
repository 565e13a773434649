import type { ConsoleScreens } from '../../../renderer/ui/screens.ts';
import { rules } from '../content/reference.ts';
import type { ConsoleView } from '../views/console.ts';
import type { TableView } from '../views/table.ts';
import Board from './board/Board.svelte';
import { controls } from './controls.ts';
import { keys } from './keys.ts';

export default { Board, controls, keys, rules } satisfies ConsoleScreens<ConsoleView, TableView>;
