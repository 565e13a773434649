<!-- @component Successes against failures, with the target between them and every die that was bid. -->
<script lang="ts">
  import DiceRow from '../../../../renderer/ui/DiceRow.svelte';
  import Name from '../../../../renderer/ui/Name.svelte';
  import Panel from '../../../../renderer/ui/Panel.svelte';
  import { ELEMENT_WORDS } from '../../content/terms.ts';
  import type { BidDie, ConflictView } from '../../views/conflict.ts';
  import Sigil from '../parts/Sigil.svelte';
  import Wreath from './Wreath.svelte';

  let { conflict, settled }: { conflict: ConflictView; settled: boolean } = $props();
  const { parts, target, element, magic, spotlightLeads } = $derived(conflict);
  const dice = $derived(parts.flatMap(({ bids, support }) => [...bids, ...(support?.dice ?? [])]));
  const supports = $derived(parts.filter(({ support }) => support));
  const passed = $derived(settled ? [] : parts.filter(({ passed }) => passed));

  /** Dice shrink as they crowd in, so that all of them are always seen. */
  function sizeFor({ length }: BidDie[]): string {
    return `${length <= 5 ? 3.6 : length <= 14 ? 2.5 : length <= 36 ? 1.6 : 1.1}em`;
  }
</script>

{#snippet side(verdict: BidDie['verdict'], label: string, count: number, rule: string, leads: boolean)}
  {const own = $derived(dice.filter((die) => die.verdict === verdict))}
  <div class={['side', verdict]}>
    <Panel lit={leads && (settled || dice.length > 0)} --flex="1">
      <div class="row head">
        <b class="display count" data-tally>{count}</b>
        <div>
          <h2>{label}</h2>
          <p class="faint">{rule}</p>
        </div>
      </div>
      <div class="row grow heap" style:--die={sizeFor(own)}><DiceRow dice={own} /></div>
    </Panel>
  </div>
{/snippet}

<div class="tally row grow">
  {@render side(
    'success',
    conflict.successes === 1 ? 'Success' : 'Successes',
    conflict.successes,
    `${target} or under`,
    spotlightLeads,
  )}
  <div class="stack middle">
    <Wreath>
      {#if magic}
        <Sigil of="fae" --sigil="7em" --sigil-line="1.3" /><span class="label">Fae magic</span>
      {:else}
        <span class="label">Target</span>
        <b class="display count" data-tally>{target}</b>
        <span class="row element"><Sigil of={element!} />{ELEMENT_WORDS[element!].name}</span>
      {/if}
    </Wreath>
    {#if settled}<p class="display verdict">{spotlightLeads ? 'Won' : 'Lost'}</p>{/if}
  </div>
  {@render side(
    'failure',
    conflict.failures === 1 ? 'Failure' : 'Failures',
    conflict.failures,
    `over ${target}`,
    !spotlightLeads,
  )}
</div>
<p class="row notes">
  {#each supports.slice(-2) as { player, role, colour, support } (player)}
    <span class="row">
      <Name name={role} {colour} /><span class="one-line">leans on <bdi>{support!.name || 'a Support'}</bdi></span>
      <DiceRow dice={support!.dice.filter(({ verdict }) => verdict === 'idle')} />
    </span>
  {/each}
  {#if passed.length}
    <span class="row"><span class="one-line faint">Passed: {passed.map(({ role }) => role).join(', ')}</span></span>
  {/if}
</p>

<style>
  .tally {
    --gap: 1.6em;
    --wreath: 14.5em;
    justify-content: center;
  }

  .side {
    display: flex;
    width: 25em;
    height: min(100%, 19em);
  }

  .success {
    --accent: var(--good);
  }

  .failure {
    --accent: var(--bad);
  }

  .head {
    --gap: 1em;
    justify-content: center;
  }

  .count {
    color: var(--accent);
    font-size: 6em;
    line-height: 1.05;
    white-space: nowrap;
  }

  h2 {
    font-size: 2em;
  }

  .head p,
  .element {
    font-size: 1.25em;
  }

  .heap {
    justify-content: center;
  }

  .middle {
    --gap: 0;
    align-items: center;
    color: var(--accent);
  }

  .middle .count {
    color: var(--ink);
    line-height: 0.95;
  }

  .element {
    --gap: 0.25em;
  }

  .verdict {
    font-size: 1.8em;
    line-height: 1;
  }

  .notes {
    --gap: 2em;
    --die: 1.3em;
    flex: none;
    justify-content: center;
    height: 1.4em;
  }

  .notes span {
    --gap: 0.35em;
  }

  .notes :global(:is(.dice, .name)) {
    flex: none;
    max-width: 10em;
  }
</style>
