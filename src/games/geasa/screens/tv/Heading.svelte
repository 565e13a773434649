<script lang="ts">
  import Flourish from '../../../../renderer/ui/Flourish.svelte';

  let { title, advice = '' }: { title: string; advice?: string } = $props();
</script>

<header>
  <h1 class="one-line">{title}</h1>
  <Flourish --flourish="18em" />
  {#if advice}<p class="voice faint clamp">{advice}</p>{/if}
</header>

<style>
  header {
    flex: none;
    text-align: center;
  }

  h1 {
    font-size: 2.9em;
    line-height: 1.3;
  }

  p {
    --lines: 1;
    font-size: 1.35em;
  }
</style>
