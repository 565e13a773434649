<!-- @component A plate for each player, in one row or two, filling the height that is left. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { colourOf } from '../../../../renderer/ui/colours.ts';
  import Panel from '../../../../renderer/ui/Panel.svelte';
  import Portrait from '../../../../renderer/ui/Portrait.svelte';
  import type { PlayerView } from '../../views/player.ts';

  interface Props {
    players: PlayerView[];
    lit?: string | null;
    /** Head each plate with the Fae's name, not the Person's. */
    fae?: boolean;
    /** Told whether the plates are in two rows, and so short of room. */
    card: Snippet<[PlayerView, boolean]>;
  }

  let { players, lit = null, fae = false, card }: Props = $props();
  const crowded = $derived(players.length > 4);
  const across = $derived(crowded ? Math.ceil(players.length / 2) : Math.max(3, players.length));
</script>

<div class={['cards grow', { crowded }]} style:--across={across}>
  {#each players as player (player.id)}
    {const name = $derived(fae ? player.faeName : player.personName)}
    <Panel colour={player.colour} lit={player.id === lit}>
      <header class="row">
        <Portrait id={fae ? `fae:${player.id}` : player.id} colour={player.colour} />
        <div class="grow">
          <h2 class={crowded ? 'one-line' : 'clamp'} style:color={colourOf(player.colour)}><bdi>{name}</bdi></h2>
          {#if name !== player.name || player.away}
            <p class="one-line faint"><bdi>{player.name}</bdi>{player.away ? ' is away' : ''}</p>
          {/if}
        </div>
      </header>
      <div class="body stack grow">{@render card(player, crowded)}</div>
    </Panel>
  {/each}
</div>

<style>
  .cards {
    --portrait: 4.6em;
    --panel-padding: 1.1em;
    --panel-gap: 0.7em;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 1em;
    margin: 0.5em 0.6em 0;
  }

  .cards > :global(.panel) {
    width: calc((100% - (var(--across) - 1) * 1.01em) / var(--across));
    height: 100%;
  }

  header {
    --gap: 0.6em;
    flex: none;
    flex-direction: column;
    text-align: center;
  }

  header div {
    flex: 1 1 auto;
    max-width: 100%;
  }

  h2 {
    font-size: 1.7em;
  }

  .body {
    --gap: 0.45em;
    font-size: 1.2em;
  }

  .crowded {
    --portrait: 2.6em;
    --panel-padding: 0.6em 0.8em;
    --panel-gap: 0.3em;
  }

  .crowded > :global(.panel) {
    height: calc(50% - 0.5em);
  }

  .crowded header {
    flex-direction: row;
    text-align: start;
  }

  .crowded h2 {
    font-size: 1.35em;
  }

  .crowded .body {
    --gap: 0.25em;
    --few-gap: 0.1em;
    font-size: 1em;
  }
</style>
