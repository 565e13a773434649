<script lang="ts">
  import { flushSync } from 'svelte';
  import { desk } from '../desk/desk.svelte.ts';
  import Key from '../Key.svelte';
  import { place } from '../place.svelte.ts';
  import { matches } from './matches.ts';

  interface Item {
    label: string;
    key?: string;
    why?: string | null;
    run(): void;
  }

  let typed = $state('');
  let at = $derived((void typed, 0));

  const items = $derived.by((): Item[] => {
    const commands = desk.commands
      .filter(({ id, place, secret }) => id !== 'app.palette' && place !== 'board' && !(secret && desk.exposed))
      .filter(({ id, label }) => matches(typed, /^app\.(un|re)do$/.test(id) ? id.slice(4) : label))
      .map(({ id, label, why }) => ({ label, why, key: desk.keys[id]?.keys[0], run: () => desk.start(id) }));
    const rules = (typed.trim() && desk.screens?.rules) || [];
    const titled = rules.filter(({ id, title }) => matches(typed, id, title));
    const others = rules.filter((rule) => !titled.includes(rule) && matches(typed, rule.title, rule.text));
    return [
      ...commands.filter(({ why }) => !why),
      ...[...titled, ...others].map(({ id, title }) => ({
        label: `Rule ${id}: ${title}`,
        run: () => place.open('rules', id),
      })),
      ...commands.filter(({ why }) => why),
    ];
  });

  function run(item: Item | undefined): void {
    if (!item) return;
    place.dialog = null;
    item.run();
    flushSync();
  }

  function onkeydown(event: KeyboardEvent): void {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (event.isComposing || (!by && event.key !== 'Enter')) return;
    // The prompt must not hear the Enter that opened it.
    event.stopPropagation();
    event.preventDefault();
    if (by) at = (at + by + items.length) % Math.max(1, items.length);
    else run(items[at]);
  }
</script>

<input
  data-first
  role="combobox"
  aria-label="Command or rule"
  aria-expanded="true"
  aria-controls="palette"
  aria-activedescendant={items[at] && `palette-${at}`}
  placeholder="Type what you want to do, or a rule to look up"
  bind:value={typed}
  {onkeydown}
/>
<div id="palette" role="listbox" aria-label="Matches" tabindex="0" {onkeydown}>
  {#each items as item, index (index)}
    <!-- svelte-ignore a11y_click_events_have_key_events -->
    <div
      id="palette-{index}"
      class={['row', { faint: item.why }]}
      role="option"
      tabindex="-1"
      aria-selected={index === at}
      onclick={() => run(item)}
      {@attach (row) => void (index === at && row.scrollIntoView({ block: 'nearest' }))}
    >
      <span class="one-line grow">
        <bdi>{item.label}</bdi>{#if item.why}<small> · {item.why}</small>{/if}
      </span>
      <Key key={item.key} />
    </div>
  {/each}
</div>
{#if !items.length}<p class="faint" role="status">No command or rule has those words.</p>{/if}

<style>
  #palette {
    max-height: 24em;
    overflow-y: auto;
  }

  .row {
    padding: 0.35em 0.6em;
    border-radius: 0.4em;
    cursor: pointer;
  }

  .row:hover,
  [aria-selected='true'] {
    background: var(--well);
  }

  [aria-selected='true'] {
    box-shadow: inset 3px 0 var(--accent);
  }
</style>
