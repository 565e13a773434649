<!-- @component Stars, rewords or leaves out one line, or starts a session at it. -->
<script lang="ts">
  import type { Line } from '../../../campaign/log.ts';
  import type { Input } from '../../../protocol/calls.ts';
  import { ask } from '../host.ts';
  import { place } from '../place.svelte.ts';
  import KeptText from './KeptText.svelte';

  let { line, changed }: { line: Line; changed(): void } = $props();

  async function edit(change: Omit<Input<'editLine'>, 'line'>): Promise<boolean> {
    const { ok } = await ask('editLine', { line: line.id, ...change });
    changed();
    return ok;
  }

  async function split(): Promise<void> {
    if ((await ask('splitSession', { line: line.id })).ok) place.say('A new session now starts at that line.');
    changed();
  }
</script>

<div class="stack">
  <KeptText name="line:{line.id}" label="Its words" value={line.text} save={(text) => edit({ text })} />
  <div class="row wrap" style:--gap="0.3em">
    <button aria-pressed={line.starred} onclick={() => edit({ starred: !line.starred })}>★ Star</button>
    <button aria-pressed={line.omitted} onclick={() => edit({ omitted: !line.omitted })}>Leave out of recaps</button>
    {#if line.reworded}<button onclick={() => edit({ text: '' })}>Bring back its first words</button>{/if}
    <button onclick={split}>Start a session here</button>
  </div>
</div>
