<script lang="ts">
  import DiceRow from '../ui/DiceRow.svelte';

  const dice = Array.from({ length: 8 }, (_, colour) => ({ colour, face: (colour % 6) + 1 }));
</script>

<div class="edge stack">
  <h1>Test card</h1>
  <p class="large">All four corners of the bright frame should be in sight. If one is cut off, widen the margin.</p>
  <DiceRow {dice} />
  <p>This is the smallest text. If the farthest seat cannot read it, raise the text size.</p>
</div>

<style>
  .edge {
    --die: 4em;
    --gap: 1.6em;
    position: absolute;
    inset: 0;
    align-items: center;
    justify-content: center;
    padding: 3em;
    border: 0.3em solid var(--accent);
    text-align: center;
  }

  h1 {
    font-size: 4em;
  }

  .large {
    max-width: 26em;
    font-size: 1.8em;
  }
</style>
