<!-- @component The city between its mountains and its sea, for a drawing that is 200 across and centred on 0. -->
<script lang="ts">
  const SPIRES = [
    [-62, 9, 30],
    [-44, 10, 52],
    [-24, 11, 70],
    [0, 14, 104],
    [23, 10, 78],
    [42, 11, 46],
    [61, 9, 58],
  ] as const;
  const STARS = 'M-58-52h.1M-34-74h.1M-72-24h.1M-16-56h.1M18-80h.1M74-30h.1M-46-34h.1M34-44h.1';
  const WINDOWS = 'M-62 30v4M-44 22v4M-24 14v4m0 8v4M0-4v5m0 9v5m0 9v5M23 10v4m0 10v4M42 26v4M61 20v4';
</script>

<path class="light" d={STARS} />
<path class="moon" d="M48-72a14 14 0 1 0 16 20 12 12 0 0 1-16-20z" />
<path class="hills" d="M-100 40V14l22-26 16 14 24-30 26 30 22-20 22 16 20-18 26 28 22-10v42z" />
{#each SPIRES as [x, width, height] (x)}
  {const blade = $derived(`M${x} 40V${40 - height}q${width / 2} ${height * 0.2} ${width / 2} ${height * 0.42}V40z`)}
  <path class="shade" d={blade} />
  <path class="shine" d={blade} transform="matrix(-1 0 0 1 {x * 2} 0)" />
{/each}
<path
  class="roofs"
  d="M-92 42V34l7-6 7 6h7v-4l5-4v16h10V32l4-4 4 4h7a8 8 0 0 1 14 0v10h12V28l3-3 3 3v14h18V30a4.5 4.5 0 0 1 9 0v12h12V32l4-4 4 4v10h12V30l4-3 4 3v12h10V33l8-6 8 6h9v9z"
/>
<path class="light" d={WINDOWS} />
<path
  class="sea"
  d="M-88 49q8-5 16 0t16 0 16 0 16 0 16 0 16 0 16 0 16 0 16 0 16 0 16 0M-64 62q8-5 16 0t16 0 16 0 16 0 16 0 16 0 16 0 16 0M-40 75q8-5 16 0t16 0 16 0 16 0 16 0"
/>

<style>
  path {
    stroke: var(--accent);
    stroke-width: 0.8;
    stroke-linecap: round;
    stroke-linejoin: round;
  }

  .hills,
  .roofs {
    fill: var(--well);
    stroke-opacity: 0.45;
  }

  .roofs {
    fill: var(--page);
  }

  .shade {
    fill: color-mix(in srgb, var(--accent) 16%, var(--page));
  }

  .shine {
    fill: color-mix(in srgb, var(--accent) 48%, var(--page));
  }

  .light {
    stroke: var(--colour-3);
    stroke-width: 2;
  }

  .moon {
    fill: var(--colour-3);
    stroke: none;
  }

  .sea {
    fill: none;
    stroke-opacity: 0.7;
    stroke-width: 1.3;
  }

  :global(.paper) :is(.shade, .shine) {
    fill: #fff;
  }
</style>
