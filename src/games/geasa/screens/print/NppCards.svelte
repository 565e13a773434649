<script lang="ts">
  import Ruled from '../../../../renderer/ui/Ruled.svelte';
  import type { PrintProps } from '../../../../renderer/ui/screens.ts';
  import type { TableView } from '../../views/table.ts';
  import { playerIn } from '../lookup.ts';
  import Answer from './Answer.svelte';
  import CardSheet from './CardSheet.svelte';

  let { view, only, campaign, date }: PrintProps<TableView> = $props();
  const npps = $derived(view.npps.filter(({ controller }) => only === null || controller === only));
</script>

<CardSheet
  title="Non Player Persons"
  aside="{campaign} · {date}"
  items={npps}
  lengthOf={({ name, about }) => name.length + about.length}
>
  {#snippet card(npp)}
    {#if npp}<h2><bdi>{npp.name}</bdi></h2>{:else}<Answer label="Name" />{/if}
    <Answer label="Played by" text={npp && playerIn(view, npp.controller).name} />
    {#if npp?.about}<div class="voice"><Answer text={npp.about} /></div>{/if}
    <Ruled lines={npp?.about ? 3 : 4} />
  {/snippet}
</CardSheet>
