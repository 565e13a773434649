<!-- @component The sum behind a roll, or, while a second die is owed, what each of its faces would bring. -->
<script lang="ts">
  import { signed } from '../../../../engine/words.ts';
  import Die from '../../../../renderer/ui/Die.svelte';
  import Panel from '../../../../renderer/ui/Panel.svelte';
  import type { Stage } from '../../views/stage.ts';

  let { stage }: { stage: Stage } = $props();
  const { kind, faces, working } = $derived(stage);
</script>

{#if faces.length}
  <Panel title={kind === 'cursing' ? 'Roll for a mishap' : 'Roll for how long'} lit>
    <ol class="stack">
      {#each faces as face, index (index)}
        <li class="row" style:--gap="0.7em"><Die face={index + 1} /> <span class="clamp face">{face}</span></li>
      {/each}
    </ol>
  </Panel>
{:else if working}
  <Panel title="The reckoning">
    <ul>
      {#each working.lines as { label, value }, index (index)}
        <li class="row line">
          <span class="one-line grow">{label}</span>
          <b class={{ good: index > 0 && value > 0 && kind !== 'crisis', bad: value < 0 }}>
            {index ? signed(value) : value}
          </b>
        </li>
      {/each}
    </ul>
    <p class="display total">{working.total.label}</p>
  </Panel>
{/if}

<style>
  .face {
    flex: 1;
  }

  .line {
    padding-block: 0.12em;
    font-size: 1.15em;
  }

  .total {
    padding-top: 0.25em;
    border-top: 0.12em double var(--accent);
    font-size: 2em;
    text-align: end;
  }
</style>
