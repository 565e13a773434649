<!-- @component A fact and its points. Damage also says how long it lasts. -->
<script lang="ts">
  import { signed } from '../../../../engine/words.ts';
  import { TERM, type Term } from '../../content/terms.ts';
  import type { Fact } from '../../state.ts';

  /** With `short` it keeps to one line. */
  let { fact, short = false }: { fact: Fact & { term?: Term }; short?: boolean } = $props();
</script>

<span class={['rated', { bad: fact.points < 0 }]}>
  <b>{signed(fact.points)}</b>
  <bdi class={{ 'one-line': short }}>{fact.name}</bdi>
  {#if fact.term}<i>{TERM[fact.term].brief}</i>{/if}
</span>

<style>
  .rated {
    display: flex;
    align-items: baseline;
    gap: 0.35em;
    min-width: 0;
  }

  b,
  i {
    flex: none;
  }

  .rated:not(.bad) b {
    color: var(--accent);
  }

  i {
    color: var(--faint);
  }
</style>
