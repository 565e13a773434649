import { untrack } from 'svelte';
import { SvelteMap } from 'svelte/reactivity';
import type { Frame } from '../../protocol/frames.ts';
import type { Host } from './host.svelte.ts';

const MOST_KEPT = 40;

/** Gives a picture's address by its hash, once it has arrived. */
export type Gallery = (hash: string | undefined) => string | undefined;

export function galleryOf(host: Host<Frame>): Gallery {
  const urls = new SvelteMap<string, string>();
  const asked = new Set<string>();

  async function fetchPicture(hash: string): Promise<void> {
    asked.add(hash);
    const reply = await host.call('picture', { hash });
    asked.delete(hash);
    if (!reply.ok) return;
    urls.set(hash, reply.url);
    if (urls.size > MOST_KEPT) urls.delete(urls.keys().next().value!);
  }

  return (hash) => {
    if (!hash) return undefined;
    if (!urls.has(hash) && host.status === 'up' && !asked.has(hash)) untrack(() => void fetchPicture(hash));
    return urls.get(hash);
  };
}
