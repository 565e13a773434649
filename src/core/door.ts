import { randomBytes, randomInt } from 'node:crypto';
import { Failure } from '../campaign/failure.ts';
import type { Listener } from './shell.ts';

const MOST_WAITING = 16;

export function newToken(): string {
  return randomBytes(18).toString('base64url');
}

export interface Pass {
  id: number;
  token: string;
  code: string;
  seat: string | null;
  approved: boolean;
}

/** Who on the room's network has asked to come in, and who may. It lasts while one campaign is shared. */
export class Door {
  readonly listener: Listener;
  /** In the QR code. It lets a phone see the seats and ask for one, and no more. */
  readonly invite = newToken();
  readonly passes = new Map<string, Pass>();
  #lastId = 0;

  constructor(listener: Listener) {
    this.listener = listener;
  }

  knock(seat: string | null): Pass {
    const passes = [...this.passes.values()];
    if (passes.filter(({ approved }) => !approved).length >= MOST_WAITING) {
      throw new Failure('Too many devices are waiting. Ask whoever has the laptop to turn some away.');
    }
    let code: string;
    do code = String(randomInt(1000, 10_000));
    while (passes.some((pass) => pass.code === code));
    const pass = { id: ++this.#lastId, token: newToken(), code, seat, approved: false };
    this.passes.set(pass.token, pass);
    return pass;
  }

  /** Turning a device away also revokes its token. A seat has one phone, so a new one replaces the old. */
  admit(id: number, approved: boolean): void {
    const pass = this.passes.values().find((each) => each.id === id);
    if (!pass) throw new Failure('That device has already gone.');
    const replaced = (other: Pass): boolean => other !== pass && other.seat !== null && other.seat === pass.seat;
    for (const other of this.passes.values()) {
      if (approved ? replaced(other) : other === pass) this.passes.delete(other.token);
    }
    pass.approved = approved;
  }
}
