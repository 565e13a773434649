<script lang="ts">
  import type { Words } from '../../flow/questions.ts';
  import { offerIdea, writeField } from '../desk/answering.ts';
  import { desk } from '../desk/desk.svelte.ts';
  import { enter, promptFields } from '../desk/fields.ts';
  import Key from '../Key.svelte';

  let { question, masked }: { question: Words; masked: boolean } = $props();
  const typed = $derived((desk.draft ?? {}) as Record<string, string | undefined>);
  const skippable = $derived(
    !Object.values(desk.soFar ?? {}).some(Boolean) && !Object.values(question.fields).some((each) => each.required),
  );

  function backTo(name: string): void {
    enter(promptFields().find(({ dataset }) => dataset.field === name));
  }
</script>

<div class="fields">
  {#each Object.entries(question.fields) as [name, field] (name)}
    {const hidden = $derived(masked || (desk.exposed && !!field.secret))}
    {const shared = $derived({
      id: `field-${name}`,
      dir: 'auto' as const,
      autocomplete: 'off' as const,
      placeholder: hidden ? 'Hidden as you type' : field.placeholder,
      class: { hidden },
      'aria-required': !!field.required,
      'data-field': name,
      'data-untouched': typed[name] === undefined ? '' : undefined,
    })}
    {const read = (): string => typed[name] ?? field.initial ?? ''}
    {const write = (text: string): void => writeField(name, text)}
    <label for="field-{name}"><bdi>{field.label}</bdi></label>
    <div class="row" style:--gap="0.3em">
      {#if field.long}
        <textarea {...shared} rows="1" bind:value={read, write}></textarea>
      {:else}
        <input {...shared} bind:value={read, write} />
      {/if}
      {#if field.ideas && !hidden}
        <button tabindex="-1" class="idea" onclick={() => (offerIdea(name), backTo(name))}>
          Idea <Key key="F3" />
        </button>
        <select
          tabindex="-1"
          aria-label="Table of ideas"
          bind:value={() => '', (idea) => idea && (write(idea), backTo(name))}
        >
          <option value="" hidden>Table</option>
          {#each field.ideas as idea, index (index)}
            <option value={idea}>
              {field.ideas.length === 36 ? `${Math.floor(index / 6) + 1} ${(index % 6) + 1} · ` : ''}{idea}
            </option>
          {/each}
        </select>
      {/if}
    </div>
  {/each}
  <button class="primary" onclick={() => desk.answer()}>{skippable ? 'Skip' : 'Done'} <Key key="Enter" /></button>
</div>

<style>
  .fields {
    display: grid;
    grid-template-columns: fit-content(26%) minmax(0, 1fr) auto;
    align-items: center;
    gap: 0.3em 0.6em;
  }

  label {
    grid-column: 1;
    font-weight: 600;
    overflow-wrap: break-word;
  }

  textarea {
    max-height: 7em;
    field-sizing: content;
    resize: none;
  }

  .idea,
  select {
    flex: none;
  }

  select {
    width: 5em;
    padding-inline: 0.3em;
  }

  .hidden:not(:placeholder-shown) {
    -webkit-text-security: disc;
  }
</style>
