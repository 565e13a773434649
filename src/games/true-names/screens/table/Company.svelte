<!-- @component The characters in a row. While a roll has the stage they are `brief`, without their passions. -->
<script lang="ts">
  import Few from '../../../../renderer/ui/Few.svelte';
  import Name from '../../../../renderer/ui/Name.svelte';
  import Panel from '../../../../renderer/ui/Panel.svelte';
  import Portrait from '../../../../renderer/ui/Portrait.svelte';
  import type { CharacterView } from '../../views/parts.ts';
  import Anger from '../parts/Anger.svelte';

  let { company, brief, lit }: { company: CharacterView[]; brief: boolean; lit: number | null } = $props();
  const crowded = $derived(company.length > 5);
</script>

<div class={['company', { brief, crowded }]}>
  {#each company as { id, name, colour, anger, passions, affliction } (id)}
    <Panel {colour} lit={colour === lit}>
      <div class="row who">
        {#if !crowded}<Portrait {id} {colour} --portrait="3em" />{/if}
        <div class="grow">
          <h2><Name {name} {colour} bare={!crowded} /></h2>
          <p class="row" style:--gap="0.3em"><Anger {anger} /> <b>{anger}</b></p>
        </div>
      </div>
      {#if affliction}
        <p class="bad clamp" style:--lines={brief ? 1 : 2}>
          <b>{affliction.label}</b>{brief ? '' : `, ${affliction.left}`}
        </p>
      {/if}
      {#if !brief}
        <Few items={passions} --few-gap="0.1em">
          {#snippet item({ text })}<p class="voice faint clamp">{text}</p>{/snippet}
        </Few>
      {/if}
    </Panel>
  {/each}
</div>

<style>
  .company {
    --flex: 0 1 24em;
    --panel-gap: 0.2em;
    display: flex;
    flex: none;
    justify-content: center;
    gap: 0.7em;
    max-height: 11.5em;
  }

  .crowded {
    --panel-padding: 0.6em 0.55em;
  }

  .who {
    flex: none;
  }

  h2 {
    font-size: 1.3em;
  }

  .crowded h2 {
    font-size: 1.05em;
  }
</style>
