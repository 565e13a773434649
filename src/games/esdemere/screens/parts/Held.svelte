<!-- @component Experience, held or being earned. Nothing shows while there is none. -->
<script lang="ts">
  import { signed } from '../../../../engine/words.ts';

  interface Props {
    of: { positive: number; negative: number; penalty?: number };
    lead: string;
  }

  let { of, lead }: Props = $props();
</script>

{#if of.positive || of.negative}
  <p class="row wrap" style:--gap="0 0.5em">
    <span class="faint">{lead}</span>
    {#if of.positive}<b class="good">{of.positive} positive</b>{/if}
    {#if of.negative}<b class="bad">{of.negative} negative{of.penalty ? `, die ${signed(-of.penalty)}` : ''}</b>{/if}
  </p>
{/if}

<style>
  p {
    flex: none;
  }
</style>
