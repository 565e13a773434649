export function byId<T extends { id: string }>(things: readonly T[], id: string | null | undefined): T | undefined {
  return things.find((thing) => thing.id === id);
}

/** Sets the fields that were given, and leaves the others as they are. */
export function amend<T extends object>(thing: T, given: NoInfer<Partial<T>>): void {
  for (const key in given) if (given[key] !== undefined) thing[key] = given[key];
}
