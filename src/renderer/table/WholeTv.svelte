<!-- @component The TV as a page of its own. F, F11 or a double click goes full screen. -->
<script lang="ts">
  import type { Frame, TableFrame } from '../../protocol/frames.ts';
  import { galleryOf } from '../host/gallery.ts';
  import type { Host } from '../host/host.svelte.ts';
  import { bridge } from '../host/links.ts';
  import Tv from './Tv.svelte';

  let { host, frame }: { host: Host<Frame>; frame: TableFrame } = $props();
  const gallery = $derived(galleryOf(host));
  const playing = $derived(!!frame.campaign && !frame.campaign.resuming);

  function toggleFullScreen(): void {
    // The desktop app places its own window.
    if (!bridge) void (document.fullscreenElement ? document.exitFullscreen() : document.body.requestFullscreen());
  }

  // A browser offers this only on this computer, and takes it back whenever the page is hidden.
  let visibilityState = $state<DocumentVisibilityState>();
  $effect(() => {
    if (bridge || !playing || visibilityState !== 'visible') return;
    const lock = navigator.wakeLock?.request().catch(() => undefined);
    return () => void lock?.then((held) => held?.release());
  });
</script>

<svelte:document bind:visibilityState />
<svelte:window ondblclick={toggleFullScreen} onkeydown={({ key }) => key.toUpperCase() === 'F' && toggleFullScreen()} />

<main>
  <Tv {frame} {gallery} notice={host.status === 'up' ? undefined : 'Waiting for the laptop…'} />
</main>

<style>
  main {
    position: fixed;
    inset: 0;
    cursor: none;
    user-select: none;
  }
</style>
