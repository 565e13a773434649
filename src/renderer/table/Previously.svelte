<script lang="ts">
  import type { Stage } from '../../protocol/frames.ts';
  import Few from '../ui/Few.svelte';
  import Panel from '../ui/Panel.svelte';

  let { stage }: { stage: Extract<Stage, { kind: 'previously' }> } = $props();
  // The two parts that a game lists first matter most, so each heads a column.
  const columns = $derived([0, 1].map((side) => stage.standing.slice(0, 4).filter((_, index) => index % 2 === side)));
</script>

<div class="columns grow">
  {#if stage.moments.length}
    <div class="moments stack">
      <Few items={stage.moments}>
        {#snippet item(moment)}<p class="moment voice"><bdi class="clamp">{moment}</bdi></p>{/snippet}
      </Few>
    </div>
  {/if}
  {#each columns.filter(({ length }) => length) as parts, side (side)}
    <div class="standing stack">
      {#each parts as { title, items } (title)}
        <Panel {title}>
          <Few {items}>
            {#snippet item(text)}<bdi class="clamp">{text}</bdi>{/snippet}
          </Few>
        </Panel>
      {/each}
    </div>
  {/each}
</div>

<style>
  .columns {
    --lines: 4;
    display: flex;
    justify-content: center;
    gap: 1.2em;
    width: 100%;
    text-align: start;
  }

  .moments {
    --few-gap: 1em;
    flex: 0 1 44em;
    margin-right: 0.8em;
  }

  .moment {
    padding-left: 0.8em;
    border-left: 0.08em solid var(--accent);
    font-size: 1.3em;
  }

  .standing {
    --gap: 0.9em;
    --few-gap: 0.55em;
    flex: 0 0 20em;
  }

  .standing > :global(:first-child:not(:last-child)) {
    flex-shrink: 0;
    max-height: 68%;
  }
</style>
