<script lang="ts">
  import type { Line } from '../../../campaign/log.ts';
  import { desk } from '../desk/desk.svelte.ts';
  import { ask } from '../host.ts';

  let { line }: { line: Line } = $props();

  function onclick(): void {
    void ask('editLine', { line: line.id, starred: !line.starred });
    desk.turn++;
  }
</script>

<button class="quiet" tabindex="-1" aria-label="Star this line" aria-pressed={line.starred} {onclick}>
  {line.starred ? '★' : '☆'}
</button>

<style>
  button.quiet {
    flex: none;
    justify-content: center;
    width: 24px;
    height: 24px;
    box-shadow: none;
    color: var(--faint);
  }

  button[aria-pressed='true'] {
    color: var(--accent);
  }

  :global(li:not(:hover)) > [aria-pressed='false'] {
    opacity: 0;
  }
</style>
