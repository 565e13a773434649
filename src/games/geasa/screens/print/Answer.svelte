<!-- @component An answer after its label, or lines to write one on. -->
<script lang="ts">
  import Ruled from '../../../../renderer/ui/Ruled.svelte';

  let { label = '', text = '', lines = 1 }: { label?: string; text?: string; lines?: number } = $props();
</script>

{#if text}
  <p>
    {#if label}<b><bdi>{label}</bdi>&ensp;</b>{/if}<bdi>{text}</bdi>
  </p>
{:else}
  <div class="blank">
    {#if label}<b><bdi>{label}</bdi></b>{/if}
    <div class="grow"><Ruled {lines} /></div>
  </div>
{/if}

<style>
  p {
    margin-block: 0.15em;
    white-space: pre-line;
  }

  .blank {
    display: flex;
    gap: 0.5em;
    break-inside: avoid;
  }

  .blank b {
    max-width: 80%;
    padding-top: 0.65em;
  }
</style>
