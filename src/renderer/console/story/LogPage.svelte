<!-- @component Every line, with search. Picking one shows the table as it was then. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { sessionLabel } from '../../../engine/words.ts';
  import type { ConsoleFrame, OpenCampaign } from '../../../protocol/frames.ts';
  import { desk } from '../desk/desk.svelte.ts';
  import { Contents } from './contents.svelte.ts';
  import LineText from './LineText.svelte';
  import LineTools from './LineTools.svelte';
  import Replay from './Replay.svelte';
  import { LogWindow } from './window.svelte.ts';

  const NEAR_PX = 500;

  let { frame, campaign }: { frame: ConsoleFrame; campaign: OpenCampaign } = $props();
  const contents = new Contents();
  const log = new LogWindow();
  const newest = $derived(campaign.recent.at(-1)?.id);
  let typed = $state({ words: '', person: '', kind: '', session: 0 });
  let secrets = $state(false);
  let chosen = $state<number>();
  let around: number | undefined;
  let list = $state<HTMLElement>();

  const narrowed = $derived(Object.values(typed).some(Boolean));
  const line = $derived(log.lines.find(({ id }) => id === chosen));
  const starts = $derived(new Map(contents.found?.sessions.map((session) => [session.first, session])));

  $effect(() => {
    void newest;
    void contents.load();
  });
  $effect(() => {
    void newest;
    const { words, person, kind, session } = typed;
    const filter = { words, person: person || undefined, kind: kind || undefined, session: session || undefined };
    void log.show({ ...filter, private: secrets && !desk.exposed }, around).then(async (current) => {
      if (current) await choose(around ?? log.lines.at(-1)?.id, 'center');
      around = undefined;
    });
  });

  async function choose(id: number | undefined, block: ScrollLogicalPosition = 'nearest'): Promise<void> {
    chosen = id;
    await tick();
    list?.querySelector('[aria-selected=true]')?.scrollIntoView({ block });
  }

  async function step(by: number): Promise<void> {
    const next = (): number | undefined => log.lines[log.lines.findIndex(({ id }) => id === chosen) + by]?.id;
    if (next() === undefined) await log.extend(by < 0 ? 'earlier' : 'later');
    await choose(next() ?? chosen);
  }

  function jump(): void {
    around = untrack(() => chosen);
    typed = { words: '', person: '', kind: '', session: 0 };
  }

  function onkeydown(event: KeyboardEvent): void {
    const by = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    if (event.isComposing || (!by && !(event.key === 'Enter' && narrowed))) return;
    event.preventDefault();
    if (by) void step(by);
    else jump();
  }

  function onscroll(): void {
    const { scrollTop, scrollHeight, clientHeight } = list!;
    // The browser holds the lines in place as more arrive above them, but not at the very top.
    if (scrollTop === 0 && log.earlier) list!.scrollTop = 1;
    if (scrollTop < NEAR_PX) void log.extend('earlier');
    if (scrollHeight - scrollTop - clientHeight < NEAR_PX) void log.extend('later');
  }
</script>

<main>
  <div class="stack">
    <search class="row wrap">
      <input
        type="search"
        aria-label="Search the story"
        placeholder="Search the story"
        bind:value={typed.words}
        {onkeydown}
        {@attach (input) => input.focus()}
      />
      <select aria-label="Character" bind:value={typed.person}>
        <option value="">Anyone</option>
        {#each campaign.cast as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
      <select aria-label="Kind" bind:value={typed.kind}>
        <option value="">Any kind</option>
        {#each contents.found?.kinds ?? [] as kind (kind)}<option>{kind}</option>{/each}
      </select>
      <select aria-label="Session" bind:value={typed.session}>
        <option value={0}>Any session</option>
        {#each contents.found?.sessions ?? [] as each (each.number)}
          <option value={each.number}>{sessionLabel(each)}</option>
        {/each}
      </select>
      {#if !desk.exposed}<label><input type="checkbox" bind:checked={secrets} /> With private notes</label>{/if}
    </search>
    {#if log.loaded && !log.lines.length}
      <p class="card faint" role="status">{narrowed ? 'No line has all of that.' : 'Nothing has happened yet.'}</p>
    {:else}
      <div class="card lines" role="listbox" aria-label="Lines" tabindex="0" bind:this={list} {onscroll} {onkeydown}>
        {#each log.lines as each, index (each.id)}
          {const session = $derived(log.lines[index - 1]?.entry !== each.entry && starts.get(each.entry))}
          {#if session && !narrowed}<p class="label" aria-hidden="true">{sessionLabel(session)}</p>{/if}
          <!-- svelte-ignore a11y_click_events_have_key_events -->
          <div
            class="row"
            role="option"
            tabindex="-1"
            aria-selected={each.id === chosen}
            onclick={() => choose(each.id)}
          >
            <LineText line={each} cast={campaign.cast} />{each.starred ? '★' : ''}
          </div>
        {/each}
      </div>
    {/if}
  </div>
  <div class="stack moment">
    {#if line}
      <Replay {frame} {line} {step} jump={narrowed ? jump : undefined} />
      <LineTools {line} changed={() => (log.reread(line.id), contents.load())} />
    {/if}
  </div>
</main>

<style>
  main {
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / repeat(2, minmax(0, 1fr));
    gap: 1em;
    min-height: 0;
    padding: 0.8em;
  }

  search select {
    max-width: 9em;
  }

  .lines {
    --lines: 4;
    flex: 1;
    min-height: 0;
    padding: 0.4em;
    overflow-y: auto;
  }

  .lines > * {
    padding: 0.25em 0.4em;
    border-radius: 0.3em;
    outline: none;
  }

  [role='option'] {
    cursor: pointer;
  }

  [aria-selected='true'] {
    background: var(--well);
    box-shadow: inset 0 0 0 1px var(--accent);
  }

  .moment {
    --gap: 0.7em;
    padding: 0 3px;
    overflow-y: auto;
  }

  @media (width < 860px), (height < 480px) {
    main {
      grid-template: auto / minmax(0, 1fr);
    }

    .lines {
      flex: none;
      height: 60vh;
    }
  }
</style>
