<!-- @component Blessings in a run of text, each behind its sign. -->
<script lang="ts">
  import type { Blessing } from '../../content/blessings.ts';
  import Glyph from './Glyph.svelte';

  let { blessings }: { blessings: readonly Blessing[] } = $props();
</script>

{#each blessings as blessing (blessing)}
  <span><Glyph of={blessing} /> {blessing}</span>
{:else}
  <i class="faint">No blessings yet</i>
{/each}

<style>
  span {
    display: inline-block;
    margin-inline-end: 0.65em;
    white-space: nowrap;
  }

  span:last-child {
    margin: 0;
  }
</style>
