<!-- @component Exact chances, side by side. -->
<script lang="ts">
  import type { Preview } from '../../engine/game.ts';
  import { percent } from '../../engine/words.ts';

  let { odds }: { odds: NonNullable<Preview['odds']> } = $props();
</script>

<ul aria-label="Odds">
  {#each odds as { label, chance, good }, index (index)}
    <li class={{ good, bad: good === false }}>
      <b class="display">{percent(chance)}</b>
      <span class="bar"><span style:width="{chance * 100}%"></span></span>
      <span class="what clamp">{label}</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    flex: none;
    grid-template-columns: repeat(auto-fit, minmax(4.6em, 1fr));
    gap: 0.4em 0.8em;
  }

  li {
    display: grid;
    align-content: start;
    gap: 0.12em;
  }

  b {
    font-size: 1.3em;
  }

  .bar {
    display: flex;
    height: 0.25em;
    border-radius: 1em;
    background: var(--well);
  }

  .bar span {
    border-radius: inherit;
    background: currentColor;
  }

  .what {
    color: var(--faint);
    line-height: 1.2;
  }
</style>
