<script lang="ts">
  import { FACES } from '../../../engine/dice.ts';
  import type { Dice } from '../../flow/questions.ts';
  import Die from '../../ui/Die.svelte';
  import { desk } from '../desk/desk.svelte.ts';
  import Key from '../Key.svelte';
  import Pad from './Pad.svelte';

  let { question }: { question: Dice } = $props();
  const faces = $derived(desk.soFar as number[]);
</script>

<div class="row wrap dice" role="group" aria-label="Dice typed: {faces.length} of {question.count}">
  {#each { length: Math.max(question.count, faces.length) }, index (index)}
    <Die
      face={faces[index]}
      empty={index >= faces.length}
      colour={question.colour}
      verdict={index >= question.count ? 'failure' : null}
    />
  {/each}
</div>
<Pad keys={FACES.map(String)}>
  <button onclick={() => desk.roll()}>Roll for us <Key key="Shift+R" /></button>
</Pad>

<style>
  .dice {
    --die: 2.4em;
    --gap: 0.5em 0.35em;
    padding-bottom: 0.3em;
  }
</style>
