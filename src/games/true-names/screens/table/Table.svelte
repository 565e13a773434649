<script lang="ts">
  import type { TableProps } from '../../../../renderer/ui/screens.ts';
  import type { TableView } from '../../views/table.ts';
  import Company from './Company.svelte';
  import Heading from './Heading.svelte';
  import Scene from './Scene.svelte';
  import Stage from './Stage.svelte';

  let { view }: TableProps<TableView> = $props();
  const GAME = 'True Names, Curses and Rage';
  const { step, scene, moment, clock, company } = $derived(view);
</script>

<div class="stack grow" style:--gap="1em">
  {#if moment}
    <Heading over={scene?.title ?? GAME} title={moment.title} {clock} />
    <Stage stage={moment} />
  {:else}
    {const waiting = $derived(step === 'gathering' ? 'The company gathers' : 'Between scenes')}
    <Heading over={GAME} title={scene?.title ?? waiting} {clock} />
    <Scene {view} />
  {/if}
  {#if company.length}<Company {company} brief={moment !== null} lit={moment?.colour ?? null} />{/if}
</div>
