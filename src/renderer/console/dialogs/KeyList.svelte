<script lang="ts">
  import { desk } from '../desk/desk.svelte.ts';
  import { PROMPT_KEYS, SHARED_KEYS } from '../desk/keys.ts';
  import Key from '../Key.svelte';

  const tables = $derived({
    ...(desk.campaign && { [desk.campaign.gameName]: desk.screens?.keys ?? {} }),
    'At the prompt': PROMPT_KEYS,
    'In every game': SHARED_KEYS,
  });
</script>

<div class="columns">
  {#each Object.entries(tables) as [title, table] (title)}
    <section>
      <h3 class="label">{title}</h3>
      <dl>
        {#each Object.entries(table) as [id, { keys, does }] (id)}
          <dt class="row wrap">
            {#each keys as key (key)}<Key {key} />{/each}
          </dt>
          <dd>{does}</dd>
        {/each}
      </dl>
    </section>
  {/each}
</div>

<style>
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(17em, 1fr));
    gap: 1em 1.6em;
  }

  dl {
    display: grid;
    grid-template-columns: fit-content(7em) 1fr;
    align-items: baseline;
    gap: 0.3em 0.6em;
    margin-top: 0.5em;
  }

  dt {
    --gap: 0.2em;
    justify-content: end;
  }
</style>
