<script lang="ts">
  import type { TableProps } from '../../../../renderer/ui/screens.ts';
  import type { TableView } from '../../views/public.ts';
  import Duel from './Duel.svelte';
  import Festival from './Festival.svelte';

  let { view }: TableProps<TableView> = $props();
</script>

{#if view.conflict}
  <Duel {view} duel={view.conflict} />
{:else}
  <Festival {view} />
{/if}
