<script lang="ts">
  import type { Snippet } from 'svelte';
  import { receiveFile } from './files.ts';

  let { accept, children }: { accept: string; children: Snippet } = $props();
  let input: HTMLInputElement;

  function onchange(): void {
    const file = input.files?.[0];
    input.value = '';
    if (file) void receiveFile(file);
  }
</script>

<button onclick={() => input.click()}>{@render children()}</button>
<input type="file" hidden {accept} {onchange} bind:this={input} />
