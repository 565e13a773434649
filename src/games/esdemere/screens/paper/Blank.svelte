<script lang="ts">
  import type { PrintProps } from '../../../../renderer/ui/screens.ts';
  import type { SheetsView } from '../../views/public.ts';
  import SheetPage from './SheetPage.svelte';

  let { view, campaign }: PrintProps<SheetsView> = $props();
</script>

<SheetPage houseRules={view.houseRules} aside={campaign} />
