<!-- @component A headed part of a printed page, with lines to write on after it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Ruled from '../../../../renderer/ui/Ruled.svelte';

  let { title, lines = 0, children }: { title: string; lines?: number; children?: Snippet } = $props();
</script>

<section>
  <h2>{title}</h2>
  {@render children?.()}
  <Ruled {lines} />
</section>

<style>
  section {
    margin-top: 1.2em;
  }

  h2 {
    margin-bottom: 0.4em;
    border-bottom: 1pt solid;
    font-size: 1.25em;
  }

  section :global(:is(.curse, .entry)) {
    margin-bottom: 0.6em;
  }
</style>
