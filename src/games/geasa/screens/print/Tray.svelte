<!-- @component Six places to lay real dice on, and under them the dice as they were when this was printed. -->
<script lang="ts">
  import { DICE_EACH } from '../../content/terms.ts';

  let { title, captions = [], note }: { title: string; captions?: string[]; note: string } = $props();
</script>

<figure>
  <figcaption class="label">{title}</figcaption>
  <ol>
    {#each { length: DICE_EACH }, index (index)}<li>{captions[index]}</li>{/each}
  </ol>
  <p class="faint">{note}</p>
</figure>

<style>
  figure {
    margin-top: 0.5em;
    break-inside: avoid;
  }

  ol {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
    gap: 2.5mm;
    margin-block: 0.2em;
  }

  li {
    height: 18mm;
    padding: 0.3em 0.5em;
    border: 0.6pt dashed #555;
    border-radius: 3mm;
    color: #444;
    font-size: 0.8em;
    line-height: 1.1;
  }

  p {
    font-size: 0.88em;
  }
</style>
