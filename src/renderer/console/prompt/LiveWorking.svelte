<!-- @component Asks the core for the working of the answer so far, whenever that or the table changes. -->
<script lang="ts">
  import { onDestroy, untrack } from 'svelte';
  import type { Action, Preview } from '../../../engine/game.ts';
  import Working from '../../ui/Working.svelte';
  import { desk } from '../desk/desk.svelte.ts';
  import { host } from '../host.ts';

  let { action, hidden }: { action: Action | null; hidden: boolean } = $props();
  // As text, because each frame makes an equal action anew, and each preview can make a frame.
  const wanted = $derived(action && JSON.stringify([action, desk.campaign?.revision]));
  let preview = $state.raw<Preview | null>(null);
  let asking = false;

  async function ask(action: Action | null): Promise<void> {
    if (!action) preview = null;
    if (!action && !asking) return;
    asking = !!action;
    const reply = await host.call('preview', { action });
    preview = asking && reply.ok ? reply.preview : null;
  }

  $effect(() => {
    void wanted;
    untrack(() => ask(action));
  });
  onDestroy(() => ask(null));

  // In one-screen mode a public working is on the table's view already.
  const shown = $derived(
    preview && !(desk.exposed && (hidden || preview.public || preview.lines.some(({ secret }) => secret))),
  );
</script>

{#if shown}<div><Working preview={preview!} /></div>{/if}

<style>
  div {
    padding-top: 0.45em;
    border-top: 1px solid var(--line);
    font-size: 0.92em;
  }
</style>
