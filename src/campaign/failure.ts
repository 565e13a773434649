import { basename } from 'node:path';

/** Something that went wrong for a reason that we can put to a user, in one sentence. */
export class Failure extends Error {}

/** The file itself is at fault, so a backup is worth offering. */
export class BadFile extends Failure {
  readonly file: string;

  /** `fault` goes on from the file's name: "is empty". */
  constructor(file: string, fault: string) {
    super(`“${basename(file)}” ${fault}.`);
    this.file = file;
  }
}

const CAUSES: [RegExp, string][] = [
  [/^(SQLITE_FULL|ENOSPC|EDQUOT)/, 'the disk is full. Free some space and try again'],
  [
    /^(SQLITE_READONLY|SQLITE_PERM|EROFS|EACCES|EPERM)/,
    'the file or its folder is read-only, or closed to you. Allow access to it and try again',
  ],
  [/^SQLITE_(BUSY|LOCKED)/, 'another program is holding the campaign file. Try again in a moment'],
  [/^SQLITE_(CORRUPT|NOTADB)/, 'the campaign file is damaged. Restore a backup from the start screen'],
  [/^(SQLITE_IOERR|EIO|EFBIG)/, 'the disk would not take it. Check that it is connected and has room, and try again'],
  [/^SQLITE_CANTOPEN/, 'the file cannot be opened. Check that it is there and that its folder is not read-only'],
  [/^(ENOENT|ENOTDIR)/, 'there is no such file or folder'],
  [/^EISDIR/, 'that is a folder, not a file'],
  [/^EADDRINUSE/, 'another program is using that port'],
];

export function codeOf(error: unknown): string {
  return String((error as { code?: unknown } | null)?.code ?? '');
}

/** Any error as a sentence. `lead` says what did not happen. */
export function plainly(error: unknown, lead = 'That did not work'): string {
  if (error instanceof Failure) return error.message;
  const cause = CAUSES.find(([code]) => code.test(codeOf(error)))?.[1];
  return `${lead}: ${cause ?? `Faelight met a fault of its own (${String(error).split('\n')[0]})`}.`;
}
