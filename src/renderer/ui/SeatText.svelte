<!-- @component A text on a phone. It saves when it is left, and keeps what was typed until the core has it. -->
<script lang="ts">
  import { getContext } from 'svelte';
  import { pickFrom } from '../../engine/dice.ts';
  import type { Result } from '../../engine/result.ts';
  import { keep, recall } from './kept.ts';

  interface Props {
    /** What is being typed is kept under this name. */
    name: string;
    label: string;
    /** The saved text. Empty for a field that adds something each time. */
    value: string;
    long?: boolean;
    ideas?: readonly string[];
    save(text: string): Promise<Result>;
  }

  let { name, label, value, long = false, ideas, save }: Props = $props();
  const seat = getContext<string>('seat');
  const key = $derived(`seat:${seat}:${name}`);
  let draft = $derived(recall<string>(key));
  let sending = $state<string>();
  let refusal = $state('');
  const uid = $props.id();

  function type(text: string | undefined): void {
    draft = text;
    keep(key, text);
  }

  async function send(event?: Event): Promise<void> {
    event?.preventDefault();
    const text = draft;
    if (text === undefined || text === sending) return;
    if (text.trim() === value) return type(undefined);
    sending = text;
    const result = await save(text);
    sending = undefined;
    refusal = result.ok ? '' : result.reason;
    if (result.ok && draft === text) type(undefined);
  }
</script>

<form class="stack" style:--gap="0.2em" onsubmit={send}>
  <div class="row">
    <label class="grow" for={uid}>{label}</label>
    {#if ideas}
      <button type="button" class="quiet" onclick={() => type(pickFrom(Math.random, ideas))}>Give me an idea</button>
    {/if}
    {#if draft !== undefined}<button class="primary">{sending === undefined ? 'Save' : 'Saving…'}</button>{/if}
  </div>
  {#if long}
    <textarea id={uid} rows="3" dir="auto" bind:value={() => draft ?? value, type} onblur={send}></textarea>
  {:else}
    <input id={uid} dir="auto" autocomplete="off" bind:value={() => draft ?? value, type} onblur={send} />
  {/if}
  {#if refusal}<p class="bad" role="alert">{refusal}</p>{/if}
</form>

<style>
  .row {
    min-height: 2em;
  }

  label {
    font-weight: 600;
  }

  .quiet {
    color: var(--accent);
  }
</style>
