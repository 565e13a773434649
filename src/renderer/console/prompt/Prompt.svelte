<!-- @component The one question on show. The focus comes back to it after everything that is done. -->
<script lang="ts">
  import { colourOf } from '../../ui/colours.ts';
  import Emblem from '../../ui/Emblem.svelte';
  import type { Asked } from '../desk/asked.ts';
  import { desk } from '../desk/desk.svelte.ts';
  import { enter, promptFields } from '../desk/fields.ts';
  import { host } from '../host.ts';
  import Key from '../Key.svelte';
  import { place } from '../place.svelte.ts';
  import AmountEntry from './AmountEntry.svelte';
  import DiceEntry from './DiceEntry.svelte';
  import LiveWorking from './LiveWorking.svelte';
  import Options from './Options.svelte';
  import WordsEntry from './WordsEntry.svelte';

  let { asked }: { asked: Asked } = $props();
  const { question } = $derived(asked);
  const name = $derived(asked.draft);
  const masked = $derived(desk.exposed && !!question.secret);
  const opening = $derived(asked.from === 'prompt' && asked.first);
  /** The option under the pointer or the focus, whose working is shown in place of the default's. */
  let pointed = $derived<{ value: unknown } | undefined>(void name);
  const answer = $derived(pointed ? pointed.value : desk.soFar);
  const secretWords = $derived(
    question.kind === 'words' && Object.values(question.fields).some(({ secret }) => secret),
  );
  const hidden = $derived(masked || (desk.exposed && secretWords));
  const readBack = $derived(answer !== undefined && !hidden && question.readBack?.(answer as never));

  function focus(section: HTMLElement): void {
    void [name, desk.turn];
    if (place.dialog) return;
    const fields = promptFields();
    if (!fields.length) section.focus();
    else if (!fields.includes(document.activeElement as never)) enter(fields[0]);
  }
</script>

<section
  id="prompt"
  class="card stack"
  tabindex="-1"
  aria-labelledby="question"
  aria-busy={desk.busy}
  style:--own={colourOf(question.colour)}
  {@attach focus}
>
  <div class="row wrap">
    <h2 id="question" class="row grow" aria-live="polite">
      {#if typeof question.colour === 'number'}<Emblem colour={question.colour} />{/if}
      <bdi class="clamp">{question.title}</bdi>
    </h2>
    {#key desk.echo}<p class="echo display" role="status">{desk.echo?.text}</p>{/key}
    {#if opening && desk.prompt?.pickable}
      <button class="quiet" aria-label="The player before" onclick={() => desk.pick(-1)}>
        <Key key="ArrowLeft" />
      </button>
      <button class="quiet" onclick={() => desk.pick(1)}><Key key="ArrowRight" /> Someone else</button>
    {/if}
    {#if !opening || desk.prompt?.deferrable}
      <button class="quiet" onclick={() => desk.back()}>
        <Key key="Escape" />{opening ? 'Later' : asked.first ? 'Cancel' : 'Back'}
      </button>
    {/if}
  </div>
  {#if question.note && !masked}<p class="faint" dir="auto">{question.note}</p>{/if}

  {#if question.kind === 'choose' || question.kind === 'ticks'}
    <Options {question} {masked} point={(option) => (pointed = option)} />
  {:else if question.kind === 'dice'}
    <DiceEntry {question} />
  {:else if question.kind === 'amount'}
    <AmountEntry {question} {masked} />
  {:else}
    {#key name}<WordsEntry {question} {masked} />{/key}
  {/if}

  {#if readBack}<p class="voice" dir="auto">{readBack}</p>{/if}
  <p class="refusal bad" role="alert">{desk.refusal}</p>
  <LiveWorking action={answer === undefined ? null : (question.preview?.(answer as never) ?? null)} {hidden} />
  {#if question.hint && host.frame?.table.look.hints && !masked}<p class="hint faint">{question.hint}</p>{/if}
</section>

<style>
  section {
    --gap: 0.45em;
    flex: none;
    min-height: var(--prompt-height, 8.6em);
    padding: 0.7em 1em;
    border-color: var(--own);
    border-left-width: 0.35em;
    outline: none;
  }

  h2 {
    flex-basis: 12em;
    color: var(--own);
    font-size: 1.45em;
  }

  h2 .clamp {
    flex-shrink: 1;
  }

  .echo {
    max-width: 14em;
    overflow: hidden;
    font-size: 1.45em;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .echo:not(:empty) {
    padding: 0 0.6em;
    border-radius: 1em;
    background: var(--well);
  }

  .refusal {
    font-weight: 600;
  }

  .refusal:empty {
    margin-top: -0.45em;
  }

  .hint {
    margin-top: auto;
    font-size: 0.92em;
  }

  .hint::before {
    content: '✦ ' / '';
    color: var(--accent);
  }
</style>
