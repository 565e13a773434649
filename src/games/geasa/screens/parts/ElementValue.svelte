<!-- @component What an Element counts as now, after the value on the sheet if a broken Geis has changed it. -->
<script lang="ts">
  import type { Element } from '../../content/terms.ts';
  import type { PlayerView } from '../../views/player.ts';

  let { player, element }: { player: PlayerView; element: Element } = $props();
  const [own, cursed] = $derived([player.elements?.[element], player.cursed[element]]);
</script>

{#if cursed === undefined}<b>{own}</b>{:else}<s>{own}</s> <b class="bad">{cursed}</b>{/if}

<style>
  b:not(.bad) {
    color: var(--ink);
  }
</style>
