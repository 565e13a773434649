<script lang="ts">
  import type { TableProps } from '../../../../renderer/ui/screens.ts';
  import type { TableView } from '../../views/table.ts';
  import Between from './Between.svelte';
  import Conflict from './Conflict.svelte';
  import Epilogue from './Epilogue.svelte';
  import LayOut from './LayOut.svelte';
  import Scene from './Scene.svelte';
  import Setup from './Setup.svelte';
  import Strip from './Strip.svelte';

  let { view, resuming, hints }: TableProps<TableView> = $props();
</script>

{#if view.phase}
  <Setup {view} phase={view.phase} {hints} />
{:else if view.step === 'epilogue'}
  <Epilogue {view} />
{:else if resuming || view.layingOut || view.step === 'opening'}
  <LayOut {view} />
{:else}
  {#if view.conflict}
    <Conflict {view} conflict={view.conflict} {hints} />
  {:else if view.spotlight}
    <Scene {view} {hints} />
  {:else}
    <Between {view} {hints} />
  {/if}
  <Strip {view} {hints} />
{/if}
