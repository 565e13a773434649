<!-- @component What one player has answered in a phase of set-up. -->
<script lang="ts">
  import Few from '../../../../renderer/ui/Few.svelte';
  import Name from '../../../../renderer/ui/Name.svelte';
  import { ELEMENT_WORDS, ELEMENTS, type Phase } from '../../content/terms.ts';
  import type { PlayerView } from '../../views/player.ts';
  import type { TableView } from '../../views/table.ts';
  import { playerIn } from '../lookup.ts';
  import Sigil from '../parts/Sigil.svelte';

  let { view, player, phase, crowded }: { view: TableView; player: PlayerView; phase: Phase; crowded: boolean } =
    $props();
  const { person, fae, elements, goals, supports, bargains } = $derived(player);
  const answers = $derived(
    [
      ['', fae.who],
      ['Wants', fae.want],
      ['Weakness', fae.weakness],
    ].filter(([, text]) => text),
  );
</script>

{#snippet waiting()}
  <p class="voice faint waiting">{view.asking === player.id ? 'Your turn…' : '…'}</p>
{/snippet}

{#if phase === 'elements'}
  {#each ELEMENTS as element (element)}
    {const value = $derived(elements?.[element] ?? 0)}
    <p class={['row element', { faint: value < 3, crowded }]}>
      <Sigil of={element} />
      <span class="grow">{ELEMENT_WORDS[element].name}</span>
      <b class="display">{value || '–'}</b>
    </p>
  {/each}
{:else if phase === 'goals' && goals.length}
  <Few items={goals}>
    {#snippet item({ text })}<bdi class="clamp voice goal" style:--lines={crowded ? 2 : 3}>{text}</bdi>{/snippet}
  </Few>
{:else if phase === 'supports'}
  <Few items={[...supports, ...player.freeSlots.map((value) => ({ value, name: '' }))]}>
    {#snippet item({ name, value })}
      <span class="row support">
        <b class="display">{value}</b>
        <span class={['grow', { unwritten: !name }]}><bdi class={crowded ? 'one-line' : 'clamp'}>{name}</bdi></span>
      </span>
    {/snippet}
  </Few>
{:else if phase === 'fae' && answers.length}
  {#each answers as [label, text] (label)}
    <p class={['clamp', { voice: !label }]} style:--lines={crowded || (label && view.players.length < 4) ? 2 : 3}>
      {#if label}<b class="label">{label}</b>{/if}
      <bdi>{text}</bdi>
    </p>
  {/each}
{:else if phase === 'deals' && bargains.length}
  <Few items={bargains}>
    {#snippet item({ person, personName, power })}
      <span class="row grants">
        <span class="label fixed">Grants</span><Name name={personName} colour={playerIn(view, person).colour} />
      </span>
      <bdi class="clamp voice" style:--lines={crowded ? 3 : 5}>{power}</bdi>
    {/snippet}
  </Few>
{:else if phase === 'seats' || phase === 'first' || phase === 'stories'}
  {#if person.story}
    <p class="clamp voice" dir="auto" style:--lines={crowded ? 5 : 6}>{person.story}</p>
  {:else}
    {@render waiting()}
  {/if}
  {#if fae.name}<p class="row faint fae"><Sigil of="fae" /><bdi class="one-line">{fae.name}</bdi></p>{/if}
{:else}
  {@render waiting()}
{/if}

<style>
  .waiting {
    margin: auto;
    font-size: 1.3em;
  }

  .element {
    --sigil: 1.6em;
    --sigil-line: 2;
    margin-inline: 12%;
    font-size: 1.2em;
    text-align: start;
  }

  .element.crowded {
    font-size: 1.1em;
    line-height: 1.1;
  }

  .element :global(svg),
  .support b {
    color: var(--own);
  }

  .element b {
    font-size: 1.35em;
  }

  .goal {
    margin-bottom: 0.2em;
  }

  .goal::before {
    content: '✦ ' / '';
    color: var(--own);
    font-style: normal;
  }

  .support {
    align-items: baseline;
    line-height: 1.15;
    text-align: start;
  }

  .unwritten {
    border-bottom: 0.06em dotted var(--line);
  }

  .grants,
  .fae {
    justify-content: center;
  }

  .fixed {
    flex: none;
  }
</style>
