<script lang="ts">
  import type { OpenCampaign } from '../../protocol/frames.ts';
  import { RULES } from '../ui/games.ts';
  import Page from '../ui/Page.svelte';

  let { campaign }: { campaign: OpenCampaign } = $props();
  const sections = $derived(
    Map.groupBy(
      RULES[campaign.game]!.filter(({ brief }) => brief),
      ({ section }) => section,
    ),
  );
</script>

<Page title={campaign.gameName} aside="The rules on one page">
  <div class="columns">
    {#each sections as [section, rules] (section)}
      <h2>{section}</h2>
      {#each rules as { id, title, brief } (id)}<p><b>{title}.</b> {brief} <small>{id}</small></p>{/each}
    {/each}
  </div>
  <p class="credit">{campaign.credit}</p>
</Page>

<style>
  .columns {
    columns: 2;
    column-gap: 2.2em;
    column-rule: 0.5pt solid #888;
  }

  h2 {
    margin-block: 0.9em 0.35em;
    font-size: 1.3em;
  }

  h2:first-child {
    margin-top: 0;
  }

  p {
    margin-bottom: 0.5em;
    break-inside: avoid;
  }

  small,
  .credit {
    color: #444;
    font-size: 0.8em;
  }

  .credit {
    margin: 1.2em 0 0;
  }
</style>
