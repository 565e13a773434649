<script lang="ts">
  import Few from '../../../../renderer/ui/Few.svelte';
  import type { TableProps } from '../../../../renderer/ui/screens.ts';
  import type { TableView } from '../../views/table.ts';
  import Web from '../parts/Web.svelte';
  import Heading from './Heading.svelte';

  let { view, hints }: TableProps<TableView> = $props();
  const roomy = $derived(view.players.length <= 5);
</script>

<Heading
  title="The web of the tale"
  advice={hints && view.untied.length ? 'Someone is tied to nobody. What could they want from you?' : ''}
/>
<Web {view} --portrait={roomy ? '4.2em' : '3.2em'} --names={roomy ? '1.6em' : '1.1em'} />
{#if view.links.length}
  <div class="links stack">
    <Few items={view.links}>{#snippet item({ text })}<bdi class="one-line voice">{text}.</bdi>{/snippet}</Few>
  </div>
{/if}

<style>
  .links {
    --few-gap: 0;
    flex: none;
    max-height: 5.4em;
    margin-inline: 3em;
    text-align: center;
  }
</style>
