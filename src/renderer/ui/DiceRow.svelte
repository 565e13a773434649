<!-- @component Dice side by side. On the TV, a die that leaves one row and joins another is seen to travel. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Die from './Die.svelte';

  let { dice }: { dice: ComponentProps<typeof Die>[] } = $props();

  // Dice have no ids, so "Ana's second 4" stands for one: the others then keep their elements when it goes.
  const keyed = $derived.by(() => {
    const seen: Record<string, number> = {};
    return dice.map((die) => {
      const kind = `${die.colour}:${die.face}:${die.empty}`;
      seen[kind] = (seen[kind] ?? 0) + 1;
      return { key: `${kind}:${seen[kind]}`, die };
    });
  });
</script>

<span class="dice">
  {#each keyed as { key, die } (key)}
    <Die {...die} />
  {/each}
</span>

<style>
  .dice {
    display: inline-flex;
    flex-wrap: wrap;
    justify-content: inherit;
    gap: calc(var(--die, 1.9em) * 0.18);
    min-height: var(--die, 1.9em);
    vertical-align: middle;
  }
</style>
