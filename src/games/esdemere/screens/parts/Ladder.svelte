<!-- @component The four results, each with the faces that give it and its exact chance. -->
<script lang="ts">
  import { percent } from '../../../../engine/words.ts';
  import DiceRow from '../../../../renderer/ui/DiceRow.svelte';
  import { RESULT, type Letter } from '../../content/terms.ts';
  import type { Duel } from '../../views/duel.ts';

  interface Props {
    odds: NonNullable<Duel['next']>['odds'];
    /** What each result would bring, in order. */
    gives?: string[];
    lit?: Letter;
  }

  let { odds, gives, lit }: Props = $props();
</script>

<ul aria-label="Odds">
  {#each odds as { result, faces, chance }, index (result)}
    <li class={{ lit: result === lit, never: !chance }}>
      <p class={['row', 'wrap', RESULT[result].good ? 'good' : 'bad']} style:--gap="0 0.4em">
        <b class="display letter">{result}</b>
        <b class="grow">{RESULT[result].name}</b>
        <b class="display chance">{percent(chance)}</b>
      </p>
      {#if chance}<DiceRow dice={faces.map((face) => ({ face }))} />{:else}<p class="faint">Out of reach</p>{/if}
      {#if gives && chance}<p class="faint clamp">{gives[index]}</p>{/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    flex: none;
    grid-template-columns: repeat(auto-fit, minmax(9.5em, 1fr));
    gap: var(--ladder-gap, 0.5em);
  }

  li {
    display: grid;
    align-content: start;
    gap: 0.2em;
    padding: 0.35em 0.7em 0.5em;
    border: max(1px, 0.05em) solid var(--line);
    border-radius: 0.7em 0.15em;
    background: var(--card);
  }

  .letter,
  .chance {
    font-size: var(--figure, 1.15em);
  }

  .never {
    border-style: dashed;
    background: none;
  }

  .lit {
    outline: 0.14em solid var(--accent);
  }
</style>
