<script lang="ts">
  import type { TableProps } from '../../../../renderer/ui/screens.ts';
  import type { TableView } from '../../views/table.ts';
  import Web from '../parts/Web.svelte';
  import Heading from './Heading.svelte';

  let { view, hints }: TableProps<TableView> = $props();
  const roomy = $derived(view.players.length <= 5);
</script>

<Heading
  title="The web of the tale"
  advice={hints && view.untied.length ? 'Someone is tied to nobody. What could they want from you?' : ''}
/>
<Web {view} --portrait={roomy ? '4.2em' : '3.2em'} --names={roomy ? '1.6em' : '1.1em'} />
