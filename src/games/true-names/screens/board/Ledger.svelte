<!-- @component Every true name, which only the facilitator sees, with who knows it. -->
<script lang="ts">
  import Lock from '@lucide/svelte/icons/lock';
  import { capitalised } from '../../../../engine/words.ts';
  import Name from '../../../../renderer/ui/Name.svelte';
  import type { Member } from '../../views/console.ts';
  import type { LedgerEntry } from '../../views/parts.ts';
  import Callers from '../parts/Callers.svelte';

  let { roster, ledger, run }: { roster: Member[]; ledger: LedgerEntry[]; run(command: string): void } = $props();

  // Characters have cards of their own, so they come last.
  const rows = $derived(
    ledger
      .map((entry, index) => ({ ...entry, trueName: roster[index]?.trueName }))
      .toSorted((a, b) => +(a.kind === 'character') - +(b.kind === 'character')),
  );
</script>

<section class="card" aria-label="The ledger of names">
  <table>
    <thead>
      <tr class="label"><th>Who</th><th>True name</th><th>Known to</th></tr>
    </thead>
    <tbody>
      {#each rows as { id, name, colour, kind, trueName, called, callers } (id)}
        <tr>
          <td>
            <button class="quiet" title="A {kind}. Fix the words" onclick={() => run(`describe:${id}`)}>
              <Name name={capitalised(name)} {colour} />
            </button>
          </td>
          <td>
            <span class="row" style:--gap="0.3em">
              {#if trueName && !called}<Lock size="0.9em" role="img" aria-label="Secret" />{/if}
              <bdi class={['one-line', trueName ? 'voice' : 'faint']} title={trueName}>{trueName || 'Not written'}</bdi>
            </span>
          </td>
          <td>
            {#if kind === 'god'}<span class="faint">A god: cannot be called</span>{:else}<Callers {callers} />{/if}
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</section>

<style>
  section {
    flex: 3 1 30em;
  }

  table {
    width: 100%;
    border-collapse: collapse;
    table-layout: fixed;
  }

  th {
    text-align: start;
    font-weight: inherit;
  }

  th:last-child {
    width: 40%;
  }

  td {
    padding: 0.1em 0.5em 0.1em 0;
    border-top: 1px solid var(--well);
    vertical-align: top;
  }

  td :global(svg) {
    flex: none;
  }
</style>
