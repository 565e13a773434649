<script lang="ts">
  import Page from '../../../../renderer/ui/Page.svelte';
  import Ruled from '../../../../renderer/ui/Ruled.svelte';
  import type { PrintProps } from '../../../../renderer/ui/screens.ts';
  import { FESTIVALS } from '../../content/festivals.ts';
  import type { SheetsView } from '../../views/public.ts';
  import { PANES } from '../parts/icons.ts';
  import Wheel from '../parts/Wheel.svelte';
  import { paneOf } from '../parts/words.ts';

  let { view, campaign, date }: PrintProps<SheetsView> = $props();
</script>

<Page title="{view.year > 1 ? `Year ${view.year}` : 'A year'} in Esdemere" aside="{campaign} · {date}">
  <div class="wheel"><Wheel episode={paneOf(view)} /></div>
  <ol>
    {#each FESTIVALS as { name, season, about }, index (name)}
      {const { Icon } = $derived(PANES[index]!)}
      <li>
        <Icon size="2em" strokeWidth={1.3} />
        <div>
          <h2>{index + 1}. {name}</h2>
          <p class="faint"><b>{season}.</b> {about}</p>
          {#if view.titles[index]}<p class="voice title" dir="auto">“{view.titles[index]}”</p>{:else}<Ruled />{/if}
        </div>
      </li>
    {/each}
  </ol>
</Page>

<style>
  .wheel {
    --wheel: 24em;
    text-align: center;
  }

  ol {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.7em 1.6em;
    margin-top: 0.8em;
    font-size: 1.08em;
  }

  li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 0.6em;
    break-inside: avoid;
  }

  h2 {
    font-size: 1em;
  }

  .faint {
    font-size: 0.88em;
    line-height: 1.25;
  }

  .title {
    margin-top: 0.3em;
  }
</style>
