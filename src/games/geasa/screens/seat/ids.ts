/** `crypto.randomUUID` is missing on plain HTTP, and an id need only differ from this player's others. */
export function freshId(prefix: string): string {
  return `${prefix}-${Math.random().toString(36).slice(2)}`;
}
