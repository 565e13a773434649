<!-- @component A side's points as a row of glass knives: whole, raised for a wager, or broken. -->
<script lang="ts">
  import { colourOf } from '../../../../renderer/ui/colours.ts';
  import Track from '../../../../renderer/ui/Track.svelte';
  import type { Duellist } from '../../views/duel.ts';

  let { side, wager }: { side: Duellist; wager: number } = $props();
  const MOST_KNIVES = 30;
  const most = $derived(Math.max(side.start, side.points));
  const width = $derived(Math.max(most, 8) * 26);
</script>

{#if most > MOST_KNIVES}
  <div class="blades"><Track value={side.points} {most} colour={side.colour} /></div>
{:else}
  <svg
    class="blades"
    viewBox="{(most * 26 - width) / 2} 0 {width} 84"
    role="img"
    aria-label="{side.points} of {most}"
    style:color={colourOf(side.colour)}
  >
    {#each { length: most }, index (index)}
      {const whole = $derived(index < side.points)}
      <g transform="translate({index * 26 + 13} 0)">
        <g class={{ broken: !whole, wagered: whole && index >= side.points - wager }}>
          {#if whole}
            <path class="shade" d="M0 14q8 14 7 30L5 62H0z" />
            <path d="M0 14q-8 14-7 30l2 18h5z" />
          {:else}
            <path class="shade" d="M-5 62l-1-11 4 3 3-8 5 6-1 10z" />
          {/if}
          <path class="hilt" d="M-9 61q9 5 18 0M0 64v12m0 3h.1" />
        </g>
      </g>
    {/each}
  </svg>
{/if}

<style>
  .blades {
    --track: 2em;
    display: grid;
    flex: none;
    align-items: center;
    width: 100%;
    height: 9.5em;
    fill: currentColor;
  }

  g g {
    transition:
      translate 0.3s,
      opacity 0.4s;
  }

  .shade {
    opacity: 0.55;
  }

  .hilt {
    fill: none;
    stroke: currentColor;
    stroke-width: 3;
    stroke-linecap: round;
  }

  .wagered {
    color: var(--ink);
    fill: currentColor;
    translate: 0 -12px;
  }

  .broken {
    opacity: 0.35;
  }
</style>
