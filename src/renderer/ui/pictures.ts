import { getContext, setContext } from 'svelte';

/** Gives the address of the picture in a slot, once it has loaded. */
export type Pictures = (slot: string) => string | undefined;

const KEY = Symbol('pictures');

export function providePictures(pictures: Pictures): void {
  setContext(KEY, pictures);
}

export function usePictures(): Pictures {
  return getContext<Pictures | undefined>(KEY) ?? (() => undefined);
}
