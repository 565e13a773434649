<!-- @component Facts or damage on paper, with room to pencil in more. -->
<script lang="ts">
  import { signed } from '../../../../engine/words.ts';
  import { TERM, type Term } from '../../content/terms.ts';
  import type { Fact } from '../../state.ts';

  let { title, facts, rows }: { title: string; facts: (Fact & { term?: Term })[]; rows: number } = $props();
</script>

<section>
  <h2 class="label">{title}</h2>
  <ul>
    {#each facts as { id, name, points, term } (id)}
      <li>
        <span class="grow">
          <bdi>{name}</bdi>{#if term}<i class="faint">, {TERM[term].lasts}</i>{/if}
        </span>
        <b>{signed(points)}</b>
        <span class="box"></span>
      </li>
    {/each}
    {#each { length: Math.max(1, rows - facts.length) }, index (index)}<li><span class="box"></span></li>{/each}
  </ul>
</section>

<style>
  li {
    display: flex;
    align-items: center;
    justify-content: end;
    gap: 0.6em;
    min-height: 1.9em;
    border-bottom: 0.5pt solid #888;
  }

  .box {
    flex: none;
    width: 1.9em;
    height: 1.35em;
    border: 0.5pt solid #000;
    border-radius: 0.4em 0.1em;
  }
</style>
