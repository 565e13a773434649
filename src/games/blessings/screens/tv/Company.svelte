<!-- @component The fairies: one row of up to four, or two rows of smaller plates. -->
<script lang="ts">
  import { colourOf } from '../../../../renderer/ui/colours.ts';
  import Name from '../../../../renderer/ui/Name.svelte';
  import Panel from '../../../../renderer/ui/Panel.svelte';
  import Portrait from '../../../../renderer/ui/Portrait.svelte';
  import type { FairyView, TableView } from '../../views/table.ts';
  import Gifts from '../parts/Gifts.svelte';
  import Luck from '../parts/Luck.svelte';

  let { view, lit }: { view: TableView; lit: string | undefined } = $props();
  const crowded = $derived(view.fairies.length > 4);
  const across = $derived(Math.ceil(view.fairies.length / (crowded ? 2 : 1)));

  function seeming({ player, form, guise }: FairyView): string {
    const shape = form ?? (view.scene?.world === 'fairy' ? '' : guise);
    return shape ? `${player}, as ${shape}` : player;
  }
</script>

<div class={['company', { crowded }]} style:--across={across}>
  {#each view.fairies as fairy (fairy.id)}
    {const { id, name, colour, curse, unlucky } = $derived(fairy)}
    <div class="fairy" style:--glyph={colourOf(colour)}>
      <Panel {colour} lit={id === lit}>
        {#if crowded}
          <div class="row">
            <h2 class="grow"><Name {name} {colour} /></h2>
            <Luck {fairy} />
          </div>
        {:else}
          <div class="row">
            <Portrait {id} {colour} />
            <div class="grow">
              <h2 class="one-line" style:color={colourOf(colour)}><bdi>{name}</bdi></h2>
              <p class="faint one-line">{seeming(fairy)}</p>
            </div>
          </div>
        {/if}
        <p class="gifts clamp">
          {#if crowded && fairy.inPlay.length > 3}{fairy.inPlay.join(', ')}{:else}<Gifts
              blessings={fairy.inPlay}
            />{/if}
        </p>
        <div class="row">
          <p class="faint grow one-line">
            {#if curse}Cursed with <bdi class="voice">{curse}</bdi>{:else if crowded}{fairy.player}{/if}
          </p>
          {#if unlucky}<b class="bad">−1 die</b>{/if}
        </div>
        {#if !crowded}<p class="luck row"><Luck {fairy} named /></p>{/if}
      </Panel>
    </div>
  {/each}
</div>

<style>
  .company {
    --portrait: 3em;
    --luck: 1.35em;
    --panel-gap: 0.15em;
    --panel-padding: 0.6em 0.8em 0.45em;
    display: flex;
    flex: none;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.6em;
  }

  .crowded {
    --luck: 1.15em;
    --panel-gap: 0;
    --panel-padding: 0.3em 0.7em 0.25em;
  }

  .fairy {
    display: grid;
    width: min(24em, (100% + 0.5em) / var(--across) - 0.6em);
  }

  h2 {
    font-size: 1.5em;
  }

  .crowded h2 {
    font-size: 1.2em;
  }

  .gifts {
    --lines: 3;
    margin-bottom: auto;
  }

  .crowded .gifts {
    --lines: 2;
    line-height: 1.2;
  }

  .voice {
    color: var(--ink);
  }

  .luck {
    gap: 1em;
  }
</style>
