<!-- @component A box for each point of a value. Those that a Fae has taken are crossed out, and a pencil does the rest. -->
<script lang="ts">
  let { value, most }: { value: number; most: number } = $props();
</script>

<svg viewBox="0 0 {most * 14} 14" style:width="{most * 1.3}em" role="img" aria-label="{value} of {most}">
  {#each { length: most }, index (index)}
    <rect x={index * 14 + 1.5} y="1.5" width="11" height="11" rx="2" />
    {#if index >= value}<path d="M{index * 14 + 3} 3l8 8m0-8l-8 8" />{/if}
  {/each}
</svg>

<style>
  svg {
    flex: none;
    fill: none;
    stroke: #000;
    stroke-width: 0.8;
  }
</style>
