<!-- @component What would not fit on a card, in full. -->
<script lang="ts">
  import type { Card } from './fit.ts';

  let { card }: { card: Card } = $props();
</script>

<h2><bdi>{card.name}</bdi>, continued</h2>
{#each card.rest as { label, text }, index (index)}
  <p><span class="label">{label}</span> <bdi>{text}</bdi></p>
{/each}

<style>
  h2 {
    font-size: 1.2em;
  }

  p {
    margin-block: 0.3em;
    font-size: 0.9em;
    white-space: pre-line;
  }
</style>
