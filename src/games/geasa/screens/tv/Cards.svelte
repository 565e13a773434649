<!-- @component A plate for each player, in one row or two, filling the height that is left. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { colourOf } from '../../../../renderer/ui/colours.ts';
  import Panel from '../../../../renderer/ui/Panel.svelte';
  import Portrait from '../../../../renderer/ui/Portrait.svelte';
  import type { PlayerView } from '../../views/player.ts';
  import Wreath from './Wreath.svelte';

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

{#snippet portrait({ id, colour }: PlayerView)}
  <Portrait id={fae ? `fae:${id}` : id} {colour} />
{/snippet}

<div class={['cards grow', { crowded }]} style:--across={across}>
  {#each players as player (player.id)}
    {const name = $derived(fae ? player.faeName : player.personName)}
    <Panel colour={player.colour} lit={player.id === lit}>
      <header class="row">
        {#if crowded}{@render portrait(player)}{:else}<Wreath>{@render portrait(player)}</Wreath>{/if}
        <div class="grow">
          <h2 style:color={colourOf(player.colour)}><bdi class="one-line">{name}</bdi></h2>
          {#if name !== player.name || player.away}
            <bdi class="one-line faint">{player.name}{player.away ? ' is away' : ''}</bdi>
          {/if}
        </div>
      </header>
      <div class="body stack grow">{@render card(player, crowded)}</div>
    </Panel>
  {/each}
</div>

<style>
  .cards {
    --wreath: 6.6em;
    --portrait: 4.2em;
    --panel-padding: 0.7em 1.1em;
    --panel-gap: 0.5em;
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
    --gap: 0.1em;
    flex: none;
    flex-direction: column;
    text-align: center;
  }

  header div {
    flex: 1 1 auto;
    max-width: 100%;
  }

  h2 {
    font-size: 1.8em;
  }

  .body {
    --gap: 0.45em;
    --few-gap: 0.4em;
    justify-content: safe center;
    padding-top: 0.4em;
    border-top: max(1px, 0.03em) solid color-mix(in srgb, var(--own) 30%, transparent);
    font-size: calc(2.1em - var(--across) * 0.2em);
    text-align: center;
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
    --gap: 0.6em;
    flex-direction: row;
    text-align: start;
  }

  .crowded h2 {
    font-size: 1.35em;
  }

  .crowded .body {
    --gap: 0.25em;
    --few-gap: 0.1em;
    padding-top: 0;
    border: none;
    font-size: calc(1.3em - var(--across) * 0.075em);
  }
</style>
