<script lang="ts">
  import type { OpenCampaign } from '../../protocol/frames.ts';
  import { desk } from '../console/desk/desk.svelte.ts';
  import { ask } from '../console/host.ts';
  import Workroom from '../console/Workroom.svelte';
  import { byGame } from '../ui/games.ts';
  import type { PrintScreens } from '../ui/screens.ts';
  import PrintButtons from './PrintButtons.svelte';
  import RulesSummary from './RulesSummary.svelte';

  const PRINTS = byGame(
    import.meta.glob<PrintScreens<unknown>>('../../games/*/screens/print.ts', { eager: true, import: 'default' }),
  );
  const SUMMARY = 'Rules summary';

  let { campaign }: { campaign: OpenCampaign } = $props();
  const printables = $derived(PRINTS[campaign.game] ?? {});
  const newest = $derived(campaign.recent.at(-1)?.id);
  const date = new Date().toLocaleDateString('en-GB', { dateStyle: 'long' });
  let picked = $state<string>();
  let only = $state<string | null>(null);
  let view = $state.raw<unknown>();
  let unveiled = $state(false);
  const what = $derived(picked ?? Object.keys(printables)[0] ?? 'summary');
  const printable = $derived(printables[what]);

  $effect(() => {
    void newest;
    void ask('sheets', {}).then((reply) => reply.ok && (view = reply.view));
  });
</script>

<Workroom label="Preview">
  {#snippet choices()}
    <div class="stack" style:--gap="0.3em" role="radiogroup" aria-labelledby="what">
      <h2 id="what" class="label">What to print</h2>
      {#each [...Object.keys(printables), 'summary'] as id (id)}
        <label>
          <input type="radio" name="what" value={id} checked={id === what} onchange={() => (picked = id)} />
          {printables[id]?.label ?? SUMMARY}
        </label>
      {/each}
    </div>
    {#if printable?.perPlayer}
      <label>
        <span class="label">For whom</span>
        <select bind:value={only}>
          <option value={null}>Everyone</option>
          {#each campaign.cast.filter(({ player }) => player !== undefined) as { id, name, player } (id)}
            <option value={id}>{player || name}</option>
          {/each}
        </select>
      </label>
    {/if}
    <PrintButtons
      name="{campaign.title}, {(printable?.label ?? SUMMARY).toLowerCase()}"
      size={printable?.size}
      margin={printable?.size ? '0.2in' : '13mm'}
    />
  {/snippet}
  {const veiled = $derived(desk.exposed && !unveiled && !!printable)}
  {#if veiled}
    <p class="card screen-only">
      Sheets can hold secrets, and the table can see this screen.
      <button onclick={() => (unveiled = true)}>Show them anyway</button>
    </p>
  {/if}
  <div class={['paper', { veiled }]} data-printing={view === undefined ? undefined : what}>
    {#if !printable}
      <RulesSummary {campaign} />
    {:else if view !== undefined}
      <printable.Pages {view} only={printable.perPlayer ? only : null} campaign={campaign.title} {date} />
    {/if}
  </div>
</Workroom>

<style>
  .paper {
    color: #000;
    color-scheme: light;
  }

  @media screen {
    .veiled {
      display: none;
    }
  }
</style>
