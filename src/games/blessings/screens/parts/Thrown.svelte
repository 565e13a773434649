<!-- @component A roll's dice: those kept as effort, then those left as effect, with a seal on each 6 and 1. -->
<script lang="ts">
  import DiceRow from '../../../../renderer/ui/DiceRow.svelte';
  import type { Verdict } from '../../../../renderer/ui/Die.svelte';

  let { kept, spare = [], colour }: { kept: number[]; spare?: number[]; colour: number } = $props();
  const LUCK: Record<number, Verdict> = { 1: 'failure', 6: 'success' };
</script>

<span class="thrown">
  <DiceRow dice={kept.map((face) => ({ face, colour }))} />
  {#if spare.length}
    <span class="parting" role="img" aria-label="left over:"></span>
    <DiceRow dice={spare.map((face) => ({ face, verdict: LUCK[face] }))} />
  {/if}
</span>

<style>
  .thrown {
    --accent: var(--ink);
    display: flex;
    justify-content: inherit;
    align-items: center;
    gap: calc(var(--die, 1.9em) * 0.25);
    min-width: 0;
  }

  .parting {
    align-self: stretch;
    border-left: max(1px, 0.08em) dotted var(--faint);
  }
</style>
