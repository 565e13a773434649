<!-- @component The year as a rose window, `--wheel` wide. A festival's pane is lit once it has come. -->
<script lang="ts">
  import { FESTIVALS } from '../../content/festivals.ts';
  import { PANES } from './icons.ts';
  import Skyline from './Skyline.svelte';

  /** `episode` is past the last once the year is over. */
  let { episode }: { episode: number } = $props();
  const uid = $props.id();
  const TURN = 360 / PANES.length;
  const LANCET = 'M-29-104Q0-112 29-104L46-160Q44-194 0-214Q-44-194-46-160z';
  const LEADS = 'M-29-104L-14-132M29-104L14-132M-46-160L-26-158M46-160L26-158M0-214V-182';
  const label = $derived(
    episode > PANES.length
      ? 'The year is over'
      : `Episode ${episode} of ${PANES.length}: ${FESTIVALS[episode - 1]!.name}`,
  );
</script>

<svg class="wheel" viewBox="-240 -240 480 480" role="img" aria-label={label}>
  <defs>
    <radialGradient id="{uid}-glow">
      <stop offset="0.25" stop-color={PANES[episode - 1]?.glass ?? '#f5d264'} stop-opacity="0.55" />
      <stop offset="1" stop-color={PANES[episode - 1]?.glass ?? '#f5d264'} stop-opacity="0" />
    </radialGradient>
    <clipPath id="{uid}-eye"><circle r="96" /></clipPath>
  </defs>
  <circle class="stone" r="226" />
  <circle class="line" r="220" />
  {#each PANES as { Icon, glass }, index (index)}
    {const now = $derived(index + 1 === episode)}
    <g class={{ now, past: index + 1 < episode }} transform="rotate({index * TURN})" style:--glass={glass}>
      {#if now}<circle class="glow" cy="-156" r="84" fill="url(#{uid}-glow)" />{/if}
      <path class="pane" d={LANCET} />
      <path class="lead" d={LEADS} />
      <g class="sign" transform="translate(0 -156) rotate({-index * TURN})">
        <circle r="27" />
        <Icon x="-18" y="-18" size={36} strokeWidth={1.6} />
      </g>
      <path class="knife" d="M0-236l5 12-2 4v18l-3 24-3-24v-18l-2-4z" transform="rotate({TURN / 2})" />
      {#if now}<path class="knife" d="M0-219l9-18h-18z" />{/if}
    </g>
  {/each}
  <circle class="stone" r="101" />
  <circle class="glow" r="96" fill="url(#{uid}-glow)" opacity="0.7" />
  <g clip-path="url(#{uid}-eye)"><Skyline /></g>
  <circle class="line" r="96" />
</svg>

<style>
  .wheel {
    flex: none;
    width: var(--wheel);
    height: var(--wheel);
  }

  .stone,
  .line {
    fill: var(--page);
    stroke: var(--accent);
    stroke-width: 2;
  }

  .line {
    fill: none;
    stroke-width: 0.8;
  }

  .pane,
  .lead,
  .sign circle {
    fill: color-mix(in srgb, var(--glass) var(--lit, 7%), var(--page));
    stroke: color-mix(in srgb, var(--glass) var(--edge, 42%), var(--page));
    stroke-width: 1.6;
  }

  .sign {
    color: color-mix(in srgb, var(--glass) var(--edge, 55%), var(--page));
  }

  .past {
    --lit: 36%;
    --edge: 100%;
  }

  .now {
    --lit: 92%;
    --edge: 100%;
  }

  :is(.past, .now) .sign circle {
    fill: var(--page);
  }

  .now .lead {
    stroke: var(--page);
  }

  .now .pane {
    stroke: var(--ink);
    stroke-width: 3;
  }

  .knife {
    fill: var(--accent);
  }

  :global(.paper) .glow {
    display: none;
  }

  :global(.paper) g > * {
    --glass: #000;
    --edge: 100%;
  }

  :global(.paper) :is(.past, .now) {
    --lit: 14%;
  }

  :global(.paper) :not(.past, .now) > .pane,
  :global(.paper) .sign circle {
    fill: #fff;
  }

  :global(.paper) .now .lead {
    stroke: #000;
  }
</style>
