import { characters } from './characters.ts';
import { conflict } from './conflict.ts';
import { dice } from './dice.ts';
import { fae } from './fae.ts';
import { scenes } from './scenes.ts';
import { seats } from './seats.ts';
import type { Rules } from './table.ts';

const parts = [seats, characters, dice, scenes, conflict, fae];

export const checks: Rules['checks'] = Object.assign({}, ...parts.map((part) => part.checks));
export const changes: Rules['changes'] = Object.assign({}, ...parts.map((part) => part.changes));
