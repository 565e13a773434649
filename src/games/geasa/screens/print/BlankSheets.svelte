<script lang="ts">
  import type { PrintProps } from '../../../../renderer/ui/screens.ts';
  import type { TableView } from '../../views/table.ts';
  import Sheet from './Sheet.svelte';

  let { campaign }: PrintProps<TableView> = $props();
</script>

<Sheet aside={campaign} />
