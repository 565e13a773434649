<script lang="ts">
  import type { Amount } from '../../flow/questions.ts';
  import { desk } from '../desk/desk.svelte.ts';
  import Pad from './Pad.svelte';

  let { question, masked }: { question: Amount; masked: boolean } = $props();
  const typed = $derived(desk.draft as string | undefined);
</script>

<p class="row">
  <output class={['display', { faint: !typed }]}>{masked ? '••' : typed || (question.suggested ?? '')}</output>
  {#if !masked}<span class="faint">from {question.least} to {question.most}</span>{/if}
</p>
<Pad keys={[...'1234567890', ...(question.least < 0 ? '-' : '')]} />

<style>
  output {
    min-width: 2.6em;
    height: 1.35em;
    padding-inline: 0.3em;
    border-bottom: 2px solid var(--own);
    font-size: 1.8em;
    text-align: center;
  }
</style>
