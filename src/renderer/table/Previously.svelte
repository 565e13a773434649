<script lang="ts">
  import type { Stage } from '../../protocol/frames.ts';
  import Few from '../ui/Few.svelte';
  import Panel from '../ui/Panel.svelte';

  let { stage }: { stage: Extract<Stage, { kind: 'previously' }> } = $props();
</script>

<div class="columns grow">
  <div class="moments stack">
    <Few items={stage.moments}>
      {#snippet item(moment)}<p class="moment voice"><bdi class="clamp">{moment}</bdi></p>{/snippet}
    </Few>
  </div>
  {#if stage.standing.length}
    <div class="standing stack">
      {#each stage.standing.slice(0, 3) as { title, items } (title)}
        <Panel {title}>
          <Few {items}>
            {#snippet item(text)}<bdi class="clamp">{text}</bdi>{/snippet}
          </Few>
        </Panel>
      {/each}
    </div>
  {/if}
</div>

<style>
  .columns {
    display: flex;
    justify-content: center;
    gap: 3em;
    width: 100%;
    text-align: start;
  }

  .moments {
    --few-gap: 1.1em;
    --lines: 3;
    flex: 0 1 42em;
  }

  .moment {
    padding-left: 0.8em;
    border-left: 0.08em solid var(--accent);
    font-size: 1.45em;
  }

  .standing {
    --gap: 0.9em;
    flex: 0 0 27em;
  }
</style>
