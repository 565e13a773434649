<!-- @component A list for the TV that takes the height it is left, shows the items that fit whole, and counts the rest. -->
<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';

  let { items, item }: { items: readonly T[]; item: Snippet<[T, number]> } = $props();

  function fit(list: HTMLElement): () => void {
    const more = list.lastElementChild as HTMLElement;
    const measure = (): void => {
      const rows = [...list.children].slice(0, -1) as HTMLElement[];
      for (const row of rows) row.style.visibility = '';
      const below = (room: number): HTMLElement[] => rows.filter((row) => row.offsetTop + row.offsetHeight > room + 1);
      const cut = below(list.clientHeight).length ? below(list.clientHeight - more.offsetHeight) : [];
      for (const row of cut) row.style.visibility = 'hidden';
      more.dataset.more = cut.length && list.clientHeight >= more.offsetHeight ? `and ${cut.length} more` : '';
    };
    // Observing again makes the browser call back after its own next layout, so nothing here forces one.
    const resized = new ResizeObserver(measure);
    const observe = (): void => {
      resized.disconnect();
      for (const element of [list, ...list.children]) resized.observe(element);
    };
    const changed = new MutationObserver(observe);
    changed.observe(list, { childList: true });
    observe();
    return () => {
      resized.disconnect();
      changed.disconnect();
    };
  }
</script>

<ul class="few" {@attach fit}>
  {#each items as each, index (index)}
    <li>{@render item(each, index)}</li>
  {/each}
  <li class="more" aria-hidden="true"></li>
</ul>

<style>
  ul {
    position: relative;
    display: flex;
    flex: 0 1 auto;
    flex-direction: column;
    gap: var(--few-gap, 0.3em);
    min-height: 0;
    overflow: clip;
    overflow-clip-margin: 0.3em;
  }

  li {
    flex: none;
  }

  .more {
    position: absolute;
    inset: auto 0 0;
    height: 1.35em;
    color: var(--faint);
    font-style: italic;
  }

  .more::after {
    content: attr(data-more);
  }
</style>
