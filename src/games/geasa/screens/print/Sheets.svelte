<script lang="ts">
  import type { PrintProps } from '../../../../renderer/ui/screens.ts';
  import type { TableView } from '../../views/table.ts';
  import Sheet from './Sheet.svelte';

  let { view, only, campaign, date }: PrintProps<TableView> = $props();
</script>

{#each view.players.filter(({ id }) => only === null || id === only) as player (player.id)}
  <Sheet
    {player}
    links={view.links.filter(({ from }) => from.player === player.id)}
    aside="{player.name} · {campaign} · {date}"
  />
{:else}
  <Sheet aside="{campaign} · {date}" />
{/each}
