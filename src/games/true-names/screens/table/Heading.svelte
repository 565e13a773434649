<script lang="ts">
  import Seal from '../parts/Seal.svelte';

  let { over, title, clock }: { over: string; title: string; clock: string } = $props();
</script>

<header class="row" style:--gap="2em">
  <div class="grow">
    <p class="label one-line">{over}</p>
    <h1 class="one-line">{title}</h1>
  </div>
  <p class="row display clock"><Seal id="clock" art="time" small --seal="1.9em" /> {clock}</p>
</header>

<style>
  header {
    flex: none;
  }

  h1 {
    font-size: 2.6em;
    line-height: 1.3;
  }

  .clock {
    flex: none;
    color: var(--accent);
    font-size: 1.3em;
  }
</style>
