<!-- @component The steps of a procedure in a row, with the current one lit. -->
<script lang="ts">
  let { steps, current }: { steps: readonly string[]; current: number } = $props();
</script>

<ol>
  {#each steps as step, index (step)}
    <li aria-current={index === current ? 'step' : undefined}>{step}</li>
  {/each}
</ol>

<style>
  ol {
    display: flex;
    flex: none;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.2em 0;
    color: var(--faint);
  }

  li {
    position: relative;
    margin-inline: 0.55em;
    padding: 0.1em 0.7em;
    border-radius: 1em;
    white-space: nowrap;
  }

  li + li::before {
    content: '';
    position: absolute;
    top: calc(50% - 0.13em);
    left: -0.68em;
    width: 0.26em;
    height: 0.26em;
    rotate: 45deg;
    background: var(--accent);
  }

  [aria-current] {
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 600;
  }
</style>
