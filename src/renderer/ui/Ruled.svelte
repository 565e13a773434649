<!-- @component Lines to write on. They are borders, which print without "background graphics". -->
<script lang="ts">
  let { lines = 1 }: { lines?: number } = $props();
</script>

{#each { length: lines }, index (index)}<div></div>{/each}

<style>
  div {
    height: 1.9em;
    border-bottom: 0.5pt solid #888;
  }
</style>
