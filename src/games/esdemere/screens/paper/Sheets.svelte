<script lang="ts">
  import type { PrintProps } from '../../../../renderer/ui/screens.ts';
  import type { SheetsView } from '../../views/public.ts';
  import { placeInYear } from '../parts/words.ts';
  import SheetPage from './SheetPage.svelte';

  let { view, only, campaign, date }: PrintProps<SheetsView> = $props();
</script>

{#each view.characters.filter(({ id }) => only === null || id === only) as sheet (sheet.id)}
  <SheetPage {sheet} houseRules={view.houseRules} aside="{campaign} · {placeInYear(view)} · {date}" />
{:else}
  <SheetPage houseRules={view.houseRules} aside={campaign} />
{/each}
