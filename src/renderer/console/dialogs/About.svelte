<script lang="ts">
  import { version } from '../../../../package.json';
  import { ask } from '../host.ts';
</script>

<p>Version {version}. A console for story games played in person. Its code is under the MIT licence.</p>
{#await ask('library', {}) then reply}
  {#each reply.ok ? reply.games : [] as { id, name, credit } (id)}
    <section>
      <h3>{name}</h3>
      <p>{credit}</p>
    </section>
  {/each}
{/await}
<p class="faint">Set in Fraunces and Source Sans 3 (SIL Open Font License), with icons from Lucide (ISC).</p>
