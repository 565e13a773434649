<script lang="ts">
  import { colourOf } from '../../../../renderer/ui/colours.ts';
  import Name from '../../../../renderer/ui/Name.svelte';
  import type { FairyView } from '../../views/table.ts';
  import Gifts from '../parts/Gifts.svelte';
  import Luck from '../parts/Luck.svelte';
  import Tools from './Tools.svelte';

  let { fairy, rolls, run }: { fairy: FairyView; rolls: boolean; run(command: string): void } = $props();
  const { id, name, colour, player, curse, form } = $derived(fairy);
</script>

<li class="card stack" style:--glyph={colourOf(colour)}>
  <div class="row">
    <h3 class="grow"><Name {name} {colour} /></h3>
    <Luck {fairy} />
  </div>
  <p class="faint one-line">{[player, curse, form && `as ${form}`].filter(Boolean).join(' · ')}</p>
  <p><Gifts blessings={fairy.inPlay} /></p>
  <Tools thing={{ id, title: name }} verbs={['reword', 'correct']} {run}>
    {#if rolls}
      <button class="quiet act" onclick={() => run(`roll:${id}`)}>Roll<span class="unseen"> for {name}</span></button>
    {/if}
    {#if fairy.unlucky}<span class="bad">−1 die</span>{/if}
  </Tools>
</li>

<style>
  button {
    position: relative;
  }
</style>
