export interface Refusal {
  ok: false;
  reason: string;
}

export type Result<T = object> = ({ ok: true } & T) | Refusal;

export function refuse(reason: string): Refusal {
  return { ok: false, reason };
}
