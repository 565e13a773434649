import { z } from 'zod';

export const MAX_TEXT = 20_000;

/** Names that every object inherits are refused, so that an id is always safe as a key. */
export const id = z
  .string()
  .trim()
  .normalize()
  .min(1)
  .max(100)
  .refine((value) => !(value in Object.prototype), 'is a reserved word: choose another id');

/** Control characters, other than a line break and a tab. */
export const CONTROLS = /[^\P{Cc}\n\t]/gu;

/** Anything that people type. It may be empty. */
export const text = z
  .string()
  .max(MAX_TEXT, `is longer than the limit of ${MAX_TEXT.toLocaleString('en')} characters`)
  .trim()
  .overwrite((value) => value.toWellFormed().replace(/\r\n?/g, '\n').replace(CONTROLS, '').normalize());

export const filled = text.refine((value) => value !== '', 'cannot be empty');

export function whole(least: number, most: number): z.ZodInt {
  const range = `must be a whole number from ${least} to ${most}`;
  return z.int(range).min(least, range).max(most, range);
}

/** One of a game's actions. A misspelt field is refused, since leaving it out would silently make another move. */
export function action<const T extends string, S extends z.ZodRawShape>(
  type: T,
  does: string,
  fields: S,
): z.ZodObject<{ type: z.ZodLiteral<T> } & S, z.core.$strict> {
  return z.strictObject({ type: z.literal(type), ...fields }).describe(does);
}

const FACE = 'must be a face of a die, from 1 to 6';
export const face = z.int(FACE).min(1, FACE).max(6, FACE);
export const faces = z.array(face).max(100);

/** The first thing wrong with some input, as a sentence that names the field. */
export function explain(error: z.ZodError, input: unknown): string {
  const issue = error.issues[0]!;
  const field = issue.path.filter((part) => typeof part === 'string').join('.');
  const found = issue.path.reduce<unknown>((at, part) => (at as Record<PropertyKey, unknown> | null)?.[part], input);
  if (issue.code === 'unrecognized_keys') return `There is no field called “${issue.keys[0]}” here.`;
  if (!field) return `That has the wrong shape (${lowered(issue.message)}).`;
  if (found === undefined) return `“${field}” is missing.`;
  if (field === 'type') return `This game has no action called ${JSON.stringify(found).slice(0, 60)}.`;
  return /^[a-z]/.test(issue.message)
    ? `“${field}” ${issue.message}.`
    : `“${field}” is wrong (${lowered(issue.message)}).`;
}

function lowered(message: string): string {
  return message.charAt(0).toLowerCase() + message.slice(1).replace(/\.$/, '');
}
