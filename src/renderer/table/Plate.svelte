<!-- @component A few words alone on the TV, under a light. -->
<script lang="ts">
  import Flourish from '../ui/Flourish.svelte';

  let { title, words }: { title: string; words: string } = $props();
</script>

<div class="plate stack grow">
  <svg viewBox="-50 -50 100 100" aria-hidden="true">
    <circle r="46" />
    <circle r="41" stroke-dasharray="0.1 4.200" stroke-width="1.200" />
    <path d="M0-32C3-10 10-3 28 0 10 3 3 10 0 32-3 10-10 3-28 0-10-3-3-10 0-32z" />
  </svg>
  <h1>{title}</h1>
  <Flourish />
  <p class="voice">{words}</p>
</div>

<style>
  .plate {
    --gap: 1.2em;
    --flourish: 24em;
    align-items: center;
    justify-content: center;
    text-align: center;
  }

  svg {
    width: 11em;
    fill: var(--accent);
    filter: drop-shadow(0 0 1.6em var(--accent));
  }

  circle {
    fill: none;
    stroke: var(--accent);
    stroke-linecap: round;
  }

  circle:first-child {
    stroke-width: 0.5;
  }

  h1 {
    font-size: 5em;
  }

  p {
    max-width: 24em;
    color: var(--faint);
    font-size: 2em;
  }
</style>
