<script lang="ts">
  import type { Option, Question, Tick } from '../../flow/questions.ts';
  import { same } from '../../flow/replay.ts';
  import Die from '../../ui/Die.svelte';
  import Name from '../../ui/Name.svelte';
  import { tick } from '../desk/answering.ts';
  import { timesIn } from '../desk/answers.ts';
  import { desk } from '../desk/desk.svelte.ts';
  import Key from '../Key.svelte';

  interface Props {
    question: Extract<Question, { kind: 'choose' | 'ticks' }>;
    masked: boolean;
    point(option?: Option<unknown>): void;
  }

  let { question, masked, point }: Props = $props();
  const options = $derived((question.options as (Option<unknown> & Tick<unknown>)[]).filter((each) => !each.unlisted));
  const ticking = $derived(question.kind === 'ticks');
  const wordy = $derived(options.some(({ label, detail = '' }) => label.length > 44 || detail.length > 44));
</script>

<div class={['options', { wordy }]}>
  {#each options as option, index (index)}
    {const secret = $derived(masked || (desk.exposed && option.secret))}
    {const times = $derived(ticking ? timesIn(desk.soFar as unknown[], option) : 0)}
    {const suggested = $derived(!ticking && desk.soFar !== undefined && same(desk.soFar, option.value))}
    {const look = $derived(ticking || option.why ? undefined : () => point(option))}
    {#if option.heading}<h3 class="label">{masked ? 'Hidden' : option.heading}</h3>{/if}
    <button
      class={{ suggested }}
      aria-disabled={!!option.why}
      aria-pressed={ticking ? times > 0 : undefined}
      title={secret ? undefined : option.why}
      onclick={() => (ticking ? (tick(option), desk.turn++) : desk.answer(option.value))}
      onpointermove={look}
      onfocus={look}
      onpointerleave={() => point()}
      onblur={() => point()}
    >
      <Key key={option.key} />
      {#if ticking}<span class={['box', { on: times }]} aria-hidden="true">
          {times > 1 ? times : times ? '✓' : ''}
        </span>{/if}
      {#if option.die}<Die face={option.die} colour={option.colour ?? question.colour} />{/if}
      <span class="words">
        {#if secret}
          <i>Hidden</i>
        {:else}
          {#if typeof option.colour === 'number' && !option.die}
            <Name name={option.label} colour={option.colour} />
          {:else}
            <bdi class="clamp">{option.label}</bdi>
          {/if}
          {#if option.detail}<small class="faint clamp"><bdi>{option.detail}</bdi></small>{/if}
        {/if}
      </span>
      {#if suggested && option.key !== 'Enter'}<Key key="Enter" />{/if}
    </button>
  {/each}
  {#if ticking}<button class="primary" onclick={() => desk.answer()}>Done <Key key="Enter" /></button>{/if}
</div>

<style>
  .options {
    --lines: 3;
    display: flex;
    flex-wrap: wrap;
    gap: 0.35em;
  }

  .wordy button:not(.primary) {
    flex: 1 1 17em;
  }

  button {
    min-height: 2.3em;
  }

  h3 {
    width: 100%;
    margin-top: 0.2em;
  }

  .words {
    display: grid;
    flex: 1 1 auto;
    min-width: 0;
    line-height: 1.2;
  }

  .suggested {
    border-color: var(--accent);
    box-shadow: inset 0 0 0 1px var(--accent);
  }

  .box {
    flex: none;
    width: 1.2em;
    height: 1.2em;
    border: 1px solid var(--faint);
    border-radius: 0.25em;
    font-weight: 600;
    line-height: 1.1;
    text-align: center;
  }

  .on {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
