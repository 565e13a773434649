<script lang="ts">
  import Few from '../../../../renderer/ui/Few.svelte';
  import { FATE_WORDS } from '../../content/terms.ts';
  import type { TableView } from '../../views/table.ts';
  import Cards from './Cards.svelte';
  import Heading from './Heading.svelte';

  let { view }: { view: TableView } = $props();
  const players = $derived(view.players.filter(({ elements }) => elements));
  const told = $derived(players.every(({ closing }) => closing !== null));
</script>

<Heading
  title={told ? 'And that is how it was' : 'And so it ended…'}
  advice={told ? '' : 'What was won, what was lost, and what is still to come?'}
/>
<Cards {players}>
  {#snippet card({ goals, fae, faeName, closing }, crowded)}
    <Few items={[...goals, ...(fae.want ? [{ text: `${faeName}: ${fae.want}`, fate: fae.fate }] : [])]}>
      {#snippet item({ text, fate })}
        <p class={crowded ? 'one-line' : 'clamp'} style:--lines="3">
          <b class={fate === 'won' ? 'good' : fate === 'lost' ? 'bad' : 'faint'}>{fate ? FATE_WORDS[fate] : '✦'}</b>
          <bdi>{text}</bdi>
        </p>
      {/snippet}
    </Few>
    <p class="clamp voice closing" dir="auto" style:--lines={crowded ? 3 : 6}>{closing}</p>
  {/snippet}
</Cards>

<style>
  b {
    margin-inline-end: 0.2em;
  }

  .closing {
    margin-top: auto;
  }

  .closing:not(:empty) {
    padding-top: 0.4em;
    border-top: max(1px, 0.04em) solid var(--line);
    color: var(--accent);
    text-align: center;
  }
</style>
