<script lang="ts">
  import type { DoorFrame } from '../../protocol/frames.ts';
  import Flourish from '../ui/Flourish.svelte';
  import Name from '../ui/Name.svelte';

  interface Props {
    frame?: DoorFrame;
    phone: boolean;
    connected: boolean;
    refusal: string;
    knock(seat: string | null): void;
  }

  let { frame, phone, connected, refusal, knock }: Props = $props();

  // A TV's remote is a poor way to press a button, so it asks by itself, once.
  let asked = false;
  $effect(() => {
    if (phone || asked || !frame) return;
    asked = true;
    if (!frame.code) knock(null);
  });
</script>

<main class="tv stack">
  <h1>Faelight</h1>
  <Flourish />
  {#if !frame || !connected}
    <p role="status">Looking for the laptop… It must be on the same Wi-Fi, with sharing on.</p>
  {:else if frame.code}
    <p>Ask whoever has the laptop to let in</p>
    <p class="code display" role="status">{frame.code}</p>
  {:else if !phone}
    <button class="primary" onclick={() => knock(null)}>Ask to show the table</button>
  {:else if !frame.seats}
    <p>This code has run out. Scan the one on the TV or the laptop.</p>
  {:else}
    <h2>Who are you?</h2>
    {#each frame.seats as { id, player, colour } (id)}
      <button onclick={() => knock(id)}><Name name={player} {colour} /></button>
    {:else}
      <p>Nobody is seated yet. Your name will appear once it is typed on the laptop.</p>
    {/each}
  {/if}
  {#if refusal}<p class="bad" role="alert">{refusal}</p>{/if}
</main>

<style>
  main {
    --gap: 0.8em;
    align-items: center;
    justify-content: center;
    min-height: 100vh;
    padding: 1.5em;
    background: radial-gradient(90% 80% at 50% -10%, #272050, transparent) var(--page);
    color: var(--ink);
    font-size: max(1.15rem, 2.2vw);
    text-align: center;
  }

  .code {
    color: var(--accent);
    font-size: 4em;
    letter-spacing: 0.1em;
  }

  button {
    justify-content: center;
    width: 15em;
    min-height: 2.7em;
  }
</style>
