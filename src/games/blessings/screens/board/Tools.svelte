<!-- @component The foot of a card, with a button for each thing that can be done to it. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import Wrench from '@lucide/svelte/icons/wrench';
  import X from '@lucide/svelte/icons/x';
  import type { Snippet } from 'svelte';

  const TOOLS = {
    reword: { Icon: Pencil, does: 'Fix the words' },
    correct: { Icon: Wrench, does: 'Correct' },
    dismiss: { Icon: X, does: 'Dismiss' },
  };

  interface Props {
    thing: { id: string; title: string };
    verbs: (keyof typeof TOOLS)[];
    run(command: string): void;
    children: Snippet;
  }

  let { thing, verbs, run, children }: Props = $props();
</script>

<div class="tools row">
  <div class="row grow">{@render children()}</div>
  {#each verbs as verb (verb)}
    {const { Icon, does } = $derived(TOOLS[verb])}
    <button
      class="quiet faint"
      title={does}
      aria-label="{does}: {thing.title}"
      onclick={() => run(`${verb}:${thing.id}`)}
    >
      <Icon size="1em" />
    </button>
  {/each}
</div>

<style>
  .tools {
    gap: 0;
    margin-top: auto;
  }

  .tools button {
    justify-content: center;
    min-width: 26px;
    min-height: 26px;
  }
</style>
