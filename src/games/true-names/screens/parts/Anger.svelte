<!-- @component Anger as six flames, so many of them lit. -->
<script lang="ts">
  import { DRAWINGS } from './drawings.ts';

  let { anger }: { anger: number } = $props();
</script>

<svg viewBox="-48 -60 576 116" role="img" aria-label="Anger {anger}">
  {#each { length: 6 }, index (index)}
    <path class={{ lit: index < anger }} d={DRAWINGS.anger.shapes} transform="translate({index * 96})" />
  {/each}
</svg>

<style>
  svg {
    flex: none;
    width: 5.5em;
    height: 1.1em;
    color: var(--colour-6);
  }

  path {
    fill: none;
    stroke: currentColor;
    stroke-width: 6;
    opacity: 0.45;
  }

  .lit {
    fill: currentColor;
    opacity: 1;
  }
</style>
