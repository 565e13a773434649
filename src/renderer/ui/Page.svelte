<!-- @component Something printed that starts on a new page. Long text flows on to further pages. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { title, aside = '', children }: { title?: string; aside?: string; children: Snippet } = $props();
</script>

<article class="page">
  {#if title}
    <header>
      <h1><bdi>{title}</bdi></h1>
      <p class="faint">{aside}</p>
    </header>
  {/if}
  {@render children()}
</article>

<style>
  .page {
    color: #000;
    font-size: 10pt;
  }

  :global(.page) + .page {
    break-before: page;
  }

  header {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 1em;
    margin-bottom: 0.9em;
    padding-bottom: 0.3em;
    border-bottom: 3px double #000;
  }

  h1 {
    font-size: 2.1em;
  }

  .page :global(:is(h2, h3)) {
    break-after: avoid;
  }

  @media screen {
    .page {
      width: var(--paper-width);
      min-height: var(--paper-height);
      margin: 0 auto 1.5rem;
      padding: var(--paper-margin);
      background: #fff;
      box-shadow: 0 2px 14px #0005;
    }
  }
</style>
