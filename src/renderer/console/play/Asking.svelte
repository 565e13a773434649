<!-- @component The prompt, or the pause that stands in its place, and the game's commands under it. -->
<script lang="ts">
  import CommandButton from '../CommandButton.svelte';
  import { reached } from '../desk/asked.ts';
  import { desk } from '../desk/desk.svelte.ts';
  import Prompt from '../prompt/Prompt.svelte';

  const listed = $derived(
    desk.commands.filter(({ place, secret, why }) => !place && !(desk.exposed && (secret || why))),
  );
</script>

{#if desk.asked}
  <Prompt asked={desk.asked} />
{:else}
  <section id="prompt" class="card stack" tabindex="-1" aria-labelledby="paused">
    <h2 id="paused">Play is paused</h2>
    <p>Nothing records who asked. Talk it over: you can take a move back, add a line or a veil, or skip ahead.</p>
    <div class="row wrap">
      <CommandButton id="app.pause" /><CommandButton id="app.limits" /><CommandButton id="app.undo" />
    </div>
    <p class="bad" role="alert">{desk.refusal}</p>
  </section>
{/if}
<div class="commands row wrap" role="group" aria-label="Commands">
  {#each desk.paused ? [] : desk.putOff as { id, flow } (id)}
    <button class="put-off" onclick={() => desk.takeUp(id)}>
      <span class="one-line">Put off: {reached(flow, [], 1)?.question.title}</span>
    </button>
  {/each}
  {#each listed as { id } (id)}<CommandButton {id} />{/each}
</div>

<style>
  section {
    flex: none;
    border-color: var(--accent);
    outline: none;
  }

  .commands {
    --gap: 0.3em;
    flex: none;
    font-size: 0.92em;
  }

  .put-off {
    max-width: 18em;
    border-color: var(--accent);
    color: var(--accent);
  }
</style>
