<script lang="ts">
  import type { Line } from '../../../campaign/log.ts';
  import { sessionLabel } from '../../../engine/words.ts';
  import type { OpenCampaign } from '../../../protocol/frames.ts';
  import PrintButtons from '../../print/PrintButtons.svelte';
  import { desk } from '../desk/desk.svelte.ts';
  import { ask, copy } from '../host.ts';
  import Workroom from '../Workroom.svelte';
  import { Contents } from './contents.svelte.ts';
  import KeptText from './KeptText.svelte';
  import LineTools from './LineTools.svelte';

  let { campaign }: { campaign: OpenCampaign } = $props();
  const contents = new Contents();
  const newest = $derived(campaign.recent.at(-1)?.id);
  const latest = $derived(campaign.session ? `session:${campaign.session.number}` : 'all');
  let part = $derived(latest);
  let dice = $state(false);
  let secrets = $state(false);
  let edits = $state(0);
  let article = $state.raw({ part: '', html: '' });
  let chosen = $state<number>();
  let line = $state.raw<Line>();

  const scope = $derived.by(() => {
    const [kind, number] = part.split(':');
    return { ...(number && { [kind!]: Number(number) }), dice, private: secrets && !desk.exposed };
  });
  const sessions = $derived(contents.found?.sessions ?? (campaign.session ? [campaign.session] : []));
  const session = $derived(contents.found?.sessions.find(({ number }) => part === `session:${number}`));

  $effect(() => {
    void [newest, edits];
    let current = true;
    void contents.load();
    void ask('recap', { ...scope, format: 'article' }).then((reply) => {
      if (current && reply.ok) article = { part, html: reply.text };
    });
    return () => (current = false);
  });

  $effect(() => {
    void edits;
    if (chosen === undefined) return;
    void ask('find', { after: chosen - 1, limit: 1, private: scope.private }).then(
      (reply) => reply.ok && (line = reply.lines[0]),
    );
  });

  function pickSentences(element: HTMLElement): void {
    element.onclick = ({ target }) => {
      const id = (target as Element).closest<HTMLElement>('[data-line]')?.dataset.line;
      if (id) chosen = Number(id);
    };
  }

  async function retitle(title: string): Promise<boolean> {
    const { ok } = await ask('titleSession', { session: session!.number, title });
    edits++;
    return ok;
  }

  async function merge(number: number): Promise<void> {
    if ((await ask('mergeSession', { session: number })).ok) part = `session:${number - 1}`;
    edits++;
  }

  async function copyForChat(): Promise<void> {
    const reply = await ask('recap', { ...scope, format: 'chat' });
    if (reply.ok) await copy(reply.text);
  }
</script>

<Workroom label="Recap">
  {#snippet choices()}
    <label>
      <span class="label">Recap of</span>
      <select bind:value={part}>
        <option value="all">The whole campaign</option>
        {#each sessions as each (each.number)}
          <option value="session:{each.number}">{sessionLabel(each)}</option>
        {/each}
        {#each contents.found?.chapters ?? [] as { id, chapter } (id)}
          <option value="chapter:{id}">{chapter}</option>
        {/each}
      </select>
    </label>
    <div class="stack" style:--gap="0.3em">
      <label><input type="checkbox" bind:checked={dice} /> With every die</label>
      {#if !desk.exposed}<label><input type="checkbox" bind:checked={secrets} /> With private notes</label>{/if}
    </div>
    {#if session}
      <KeptText name="session:{session.first}" label="The session’s title" value={session.title} save={retitle} />
      {#if session.number > 1}
        <button onclick={() => merge(session.number)}>Join it to session {session.number - 1}</button>
      {/if}
    {/if}
    {#if line}
      <LineTools {line} changed={() => edits++} />
    {:else}
      <p class="faint">Click a sentence to star it, reword it or leave it out. The Log does the same by keyboard.</p>
    {/if}
    <PrintButtons
      name={[campaign.title, session && `session ${session.number}`].filter(Boolean).join(', ')}
      margin="18mm"
    />
    <div class="row wrap" style:--gap="0.3em">
      <button onclick={() => ask('saveRecap', { ...scope, format: 'md' })}>Save as Markdown</button>
      <button onclick={() => ask('saveRecap', { ...scope, format: 'html' })}>Save as HTML</button>
      <button onclick={copyForChat}>Copy for a group chat</button>
    </div>
  {/snippet}
  <div data-recap={article.part} {@attach pickSentences}>
    <!-- eslint-disable-next-line svelte/no-at-html-tags -- the core escapes every text that goes into it -->
    {@html article.html}
  </div>
</Workroom>

<style>
  div :global([data-line]) {
    cursor: pointer;
  }

  @media screen {
    div :global([data-line]:hover) {
      background: var(--well);
    }

    div :global(.recap > section) {
      content-visibility: auto;
      contain-intrinsic-size: auto 3000px;
    }
  }
</style>
