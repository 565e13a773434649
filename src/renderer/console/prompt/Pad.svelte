<!-- @component Digits for a mouse or a finger. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { answerKey } from '../desk/answering.ts';
  import { desk } from '../desk/desk.svelte.ts';
  import Key from '../Key.svelte';

  let { keys, children }: { keys: string[]; children?: Snippet } = $props();

  function press(key: string): void {
    answerKey(key);
    desk.turn++;
  }
</script>

<div class="row wrap" style:--gap="0.3em">
  {#each keys as key (key)}<button class="digit" onclick={() => press(key)}>{key}</button>{/each}
  <button class="digit" aria-label="Take one back" onclick={() => press('Backspace')}>⌫</button>
  <button class="primary" onclick={() => desk.answer()}>Done <Key key="Enter" /></button>
  {@render children?.()}
</div>

<style>
  .digit {
    justify-content: center;
    width: 2.3em;
    padding: 0;
    font-weight: 600;
  }
</style>
