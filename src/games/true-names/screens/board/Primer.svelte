<!-- @component The three systems in a sentence each, for a table that is new to them. -->
<script lang="ts">
  import Seal from '../parts/Seal.svelte';

  const SYSTEMS = [
    {
      art: 'sigil',
      title: 'True names',
      text: 'Learn a thing’s name, and you can ward, command, summon or change it.',
    },
    { art: 'dead', title: 'Curses', text: 'Anyone can lay one. The worse the wrong, the more dice you roll.' },
    { art: 'anger', title: 'Rage', text: 'Anger makes you strong, and losing a passion can make you a beast.' },
  ] as const;
</script>

<ul class="row wrap" style:--gap="1em">
  {#each SYSTEMS as { art, title, text } (art)}
    <li class="row" style:--gap="0.7em">
      <Seal id={art} {art} --seal="5.5em" />
      <p class="faint"><b class="display">{title}</b><br />{text}</p>
    </li>
  {/each}
</ul>

<style>
  li {
    flex: 1 1 16em;
    color: var(--accent);
  }
</style>
