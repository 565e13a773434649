<!-- @component A command with its key. One that cannot be used stays in sight, and says why when it is pressed. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { desk } from './desk/desk.svelte.ts';
  import Key from './Key.svelte';

  let { id, quiet = false, children }: { id: string; quiet?: boolean; children?: Snippet } = $props();
  const command = $derived(desk.commands.find((each) => each.id === id));
</script>

{#if command}
  <button
    class={{ quiet }}
    aria-disabled={!!command.why}
    title={command.why ?? command.label}
    onclick={() => desk.start(id)}
  >
    {#if children}{@render children()}{:else}<bdi class="one-line">{command.label}</bdi>{/if}
    <Key key={desk.keys[id]?.keys[0]} />
  </button>
{/if}
