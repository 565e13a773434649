<script lang="ts">
  import { colourOf } from '../../../../renderer/ui/colours.ts';
  import Flourish from '../../../../renderer/ui/Flourish.svelte';
  import type { TableView } from '../../views/table.ts';
  import { playerIn } from '../lookup.ts';
  import Glade from './Glade.svelte';

  let { view, hints }: { view: TableView; hints: boolean } = $props();
  const next = $derived(view.next ? playerIn(view, view.next) : undefined);
</script>

<div class="between row grow">
  <Glade --glade="28em" />
  <div class="stack words">
    {#if next}
      <p class="label">{view.scenes ? 'And now the tale turns to' : 'The tale begins with'}</p>
      <h1 class="clamp" style:color={colourOf(next.colour)}><bdi>{next.personName}</bdi></h1>
      <Flourish --flourish="18em" />
      {#if next.lastEnding}<p class="label">When we left them</p>{/if}
      <p class="clamp voice last" dir="auto">{next.lastEnding || next.person.story}</p>
    {:else}
      <h1>The tale waits</h1>
    {/if}
    {#if hints && view.hint}<p class="clamp faint">{view.hint}</p>{/if}
  </div>
</div>

<style>
  .between {
    --gap: 3em;
    justify-content: center;
  }

  .words {
    width: 36em;
    text-align: center;
  }

  h1 {
    font-size: 3.6em;
  }

  .last {
    --lines: 4;
    font-size: 1.6em;
  }
</style>
