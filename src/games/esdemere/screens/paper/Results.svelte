<!-- @component The table of results, for the foot of a sheet. -->
<script lang="ts">
  import { capitalised } from '../../../../engine/words.ts';
  import { DIFFICULTIES, LADDER, RESULT, RESULTS, type Difficulty, type Letter } from '../../content/terms.ts';

  const LEAD: Record<Difficulty, string> = {
    routine: '2+ ahead',
    challenging: 'level or 1 ahead',
    difficult: 'behind',
  };

  function faces(difficulty: Difficulty, result: Letter): string {
    const [first, last] = [LADDER[difficulty].indexOf(result) + 1, LADDER[difficulty].lastIndexOf(result) + 1];
    return first === last ? String(first) : `${first}–${last}`;
  }
</script>

<table>
  <thead>
    <tr>
      <th class="label">Wager, then roll</th>
      {#each DIFFICULTIES as difficulty (difficulty)}
        <th class="faces">{capitalised(difficulty)}<br /><i class="faint">{LEAD[difficulty]}</i></th>
      {/each}
      <th><i class="faint">Halves round up</i></th>
    </tr>
  </thead>
  <tbody>
    {#each RESULTS as result (result)}
      <tr>
        <th>{result}: {RESULT[result].name}</th>
        {#each DIFFICULTIES as difficulty (difficulty)}<td class="faces">{faces(difficulty, result)}</td>{/each}
        <td>{RESULT[result].gives}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.92em;
    overflow-wrap: normal;
    break-inside: avoid;
  }

  th,
  td {
    padding: 0.15em 0.4em 0.15em 0;
    border-bottom: 0.5pt solid #888;
    text-align: start;
    vertical-align: bottom;
  }

  th {
    font-weight: 600;
  }

  i {
    font-weight: 400;
  }

  .faces {
    text-align: center;
  }
</style>
