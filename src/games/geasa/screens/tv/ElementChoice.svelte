<script lang="ts">
  import { ELEMENT_WORDS } from '../../content/terms.ts';
  import type { ConflictView } from '../../views/conflict.ts';
  import Sigil from '../parts/Sigil.svelte';
  import Wreath from './Wreath.svelte';

  let { conflict }: { conflict: ConflictView } = $props();
</script>

<ul class="row grow">
  {#each conflict.targets as { element, target } (element)}
    <li>
      <Wreath><Sigil of={element} /><b class="display">{target}</b></Wreath>
      <h2>{ELEMENT_WORDS[element].name}</h2>
      <p class="voice faint">{ELEMENT_WORDS[element].means}</p>
    </li>
  {/each}
</ul>

<style>
  ul {
    --wreath: 12.5em;
    --sigil: 3.6em;
    --sigil-line: 1.7;
    --gap: 1em;
    justify-content: center;
  }

  li {
    display: grid;
    justify-items: center;
    width: 16em;
  }

  li :global(svg) {
    color: var(--accent);
  }

  b {
    font-size: 4.1em;
    line-height: 1;
  }

  h2 {
    font-size: 2em;
  }

  p {
    font-size: 1.15em;
  }
</style>
