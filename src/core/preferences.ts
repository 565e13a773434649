import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { z } from 'zod';
import { writeWhole } from '../campaign/files.ts';

/** A small JSON file in the data folder. Losing it costs only a preference, so a fault in it never stops play. */
export class Preferences<T extends object> {
  value: T;
  #file: string;

  constructor(data: string, name: string, schema: z.ZodType<T>, defaults: T) {
    this.#file = join(data, name);
    this.value = defaults;
    try {
      if (existsSync(this.#file)) this.value = schema.parse(JSON.parse(readFileSync(this.#file, 'utf8')));
    } catch {
      console.warn(`${this.#file} is unreadable, so the defaults are used.`);
    }
  }

  set(change: Partial<T>): void {
    this.value = { ...this.value, ...change };
    try {
      writeWhole(this.#file, (draft) => writeFileSync(draft, JSON.stringify(this.value), { mode: 0o600 }), true);
    } catch {
      console.warn(`${this.#file} cannot be written, so this choice lasts only until Faelight closes.`);
    }
  }
}
