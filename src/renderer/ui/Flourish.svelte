<!-- @component A rule of leaves, to part one passage from the next. -->
<script lang="ts">
  const SIDES = [1, -1];
</script>

<svg viewBox="-120 -12 240 24" aria-hidden="true">
  {#each SIDES as side (side)}
    <g transform="scale({side} 1)">
      <path class="stem" d="M12 0c14-9 22 8 38 3S76-3 118 0M26-2c2-8 12-9 12-4 0 3-4 3-4 1" />
      <path d="M48 3c3-7 9-9 15-8-2 6-8 9-15 8zM62 0c5 0 10 3 12 8-6 0-10-3-12-8z" />
      <circle cx="84" cy="-5" r="1.4" />
    </g>
  {/each}
  <path d="M0-10C1-4 3-1 8 0 3 1 1 4 0 10-1 4-3 1-8 0-3-1-1-4 0-10z" />
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: var(--flourish, 14em);
    max-width: 100%;
    margin-inline: auto;
    fill: var(--accent);
    opacity: 0.85;
  }

  .stem {
    fill: none;
    stroke: var(--accent);
    stroke-linecap: round;
  }
</style>
