<script lang="ts">
  import type { GameCard } from '../../../protocol/calls.ts';
  import { TABLES } from '../../table/screens.ts';
  import { ask } from '../host.ts';
  import TitleForm from './TitleForm.svelte';

  let { game }: { game: GameCard } = $props();
  let naming = $state(false);
</script>

<article class="card stack" aria-label={game.name} style:border-left-color={TABLES[game.id]?.accent}>
  <div class="row wrap">
    <h3 class="grow">{game.name}</h3>
    <button onclick={() => (naming = true)}>New campaign</button>
    <button onclick={() => ask('sample', { game: game.id })}>Open the sample</button>
  </div>
  <p class="faint">{game.blurb}</p>
  {#if naming}
    <TitleForm
      placeholder="A tale of {game.name}"
      verb="Begin"
      send={(title) => ask('create', { game: game.id, title })}
      cancel={() => (naming = false)}
    />
  {/if}
</article>

<style>
  article {
    --gap: 0.3em;
    border-left-width: 0.35em;
  }

  h3 {
    flex-basis: 8em;
    font-size: 1.2em;
  }
</style>
