<script lang="ts">
  import { nameOf } from './desk/keys.ts';

  let { key }: { key?: string } = $props();
</script>

{#if key}<kbd>{nameOf(key)}</kbd>{/if}
