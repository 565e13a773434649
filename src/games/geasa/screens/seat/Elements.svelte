<script lang="ts">
  import type { SeatProps } from '../../../../renderer/ui/screens.ts';
  import { ELEMENT_WORDS, ELEMENTS, spreadOf, type Element } from '../../content/terms.ts';
  import type { PlayerView } from '../../views/player.ts';
  import Sigil from '../parts/Sigil.svelte';

  let { player, fixed, act }: { player: PlayerView; fixed: boolean; act: SeatProps<never>['act'] } = $props();
  let four = $state<Element>();
  let refusal = $state('');

  async function pick(element: Element): Promise<void> {
    if (!four || four === element) {
      four = four ? undefined : element;
      return;
    }
    const result = await act({ type: 'setElements', player: player.id, ...spreadOf(four, element) });
    four = undefined;
    refusal = result.ok ? '' : result.reason;
  }
</script>

{#snippet face(element: Element)}
  <Sigil of={element} />
  <span class="grow">
    <b>{ELEMENT_WORDS[element].name}</b> <span class="faint">{ELEMENT_WORDS[element].means}</span>
  </span>
  <b class="display value">{four ? (four === element ? 4 : '') : player.elements?.[element]}</b>
{/snippet}

<section class="card stack">
  <h2>Elements</h2>
  {#if !fixed}
    <p class="faint" role="status">
      {four ? 'Now tap the one that is 3. The others are 2.' : 'Tap the one that is 4: your Person’s best.'}
    </p>
  {/if}
  {#each ELEMENTS as element (element)}
    {#if fixed}
      <p class="row">{@render face(element)}</p>
    {:else}
      <button aria-pressed={four === element} onclick={() => pick(element)}>{@render face(element)}</button>
    {/if}
  {/each}
  {#if refusal}<p class="bad" role="alert">{refusal}</p>{/if}
</section>

<style>
  section {
    --sigil: 1.8em;
    --sigil-line: 2;
  }

  button {
    min-height: 2.9em;
  }

  .value {
    font-size: 1.4em;
  }
</style>
