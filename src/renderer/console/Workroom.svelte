<!-- @component A page with its choices down one side, and the thing that they make beside them. Only that prints. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { label, choices, children }: { label: string; choices: Snippet; children: Snippet } = $props();
</script>

<main>
  <div class="choices stack screen-only">{@render choices()}</div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <section aria-label={label} tabindex="0">{@render children()}</section>
</main>

<style>
  .choices {
    --gap: 0.9em;
    padding: 1em;
    overflow-y: auto;
    border-right: 1px solid var(--line);
    background: var(--card);
  }

  .choices :global(label:has(select)) {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.15em;
  }

  @media screen {
    main {
      display: grid;
      flex: 1;
      grid-template: minmax(0, 1fr) / 20em minmax(0, 1fr);
      min-height: 0;
    }

    section {
      position: relative;
      padding: 1.5em;
      overflow: auto;
    }
  }

  @media screen and (width < 860px) {
    main {
      grid-template: auto / minmax(0, 1fr);
    }
  }

  @media print {
    section {
      outline: none;
    }
  }
</style>
