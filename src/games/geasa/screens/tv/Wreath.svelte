<!-- @component A ring of briars, `--wreath` wide, around a number or a picture. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
  const TURNS = Array.from({ length: 12 }, (_, index) => index * 30);
</script>

<div class="wreath">
  <svg viewBox="-100 -100 200 200" aria-hidden="true">
    <circle r="80" />
    {#each TURNS as turn (turn)}
      <g transform="rotate({turn})">
        <path class="stem" d="M0-82C14-93 32-86 41-71M0-82C12-73 27-68 41-71" />
        <path d="M15-87c3-8 11-11 19-8-3 7-11 10-19 8zM18-73l4 7 1-6z" />
        <circle class="berry" cy="-91" r="2" />
      </g>
    {/each}
  </svg>
  <div class="inside">{@render children()}</div>
</div>

<style>
  .wreath {
    position: relative;
    flex: none;
    width: var(--wreath);
    height: var(--wreath);
  }

  svg,
  .inside {
    position: absolute;
    inset: 0;
  }

  svg {
    fill: var(--own, var(--accent));
  }

  svg > circle {
    fill: var(--card);
  }

  .stem {
    fill: none;
    stroke: var(--own, var(--accent));
    stroke-width: 1.5;
  }

  .berry {
    fill: var(--bad);
  }

  .inside {
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
  }
</style>
