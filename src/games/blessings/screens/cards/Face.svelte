<!-- @component The frame of one side of a card. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<section>{@render children()}</section>

<style>
  section {
    --flourish: 11em;
    display: flex;
    flex-direction: column;
    gap: 0.25em;
    min-width: 0;
    min-height: var(--face);
    padding: 0.06in 0.1in;
    border: 2.5pt double #000;
    border-radius: 0.14in 0.03in;
    font-size: 9pt;
    line-height: 1.25;
  }
</style>
