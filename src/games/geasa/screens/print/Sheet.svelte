<!-- @component One player's sheet, or a blank one. It is one column, so that long answers can flow on to another page. -->
<script lang="ts">
  import { listed } from '../../../../engine/words.ts';
  import Page from '../../../../renderer/ui/Page.svelte';
  import Ruled from '../../../../renderer/ui/Ruled.svelte';
  import { ELEMENT_WORDS, ELEMENTS, FATE_WORDS, KIND_WORDS, PRICES, SLOTS } from '../../content/terms.ts';
  import type { PlayerView } from '../../views/player.ts';
  import Sigil from '../parts/Sigil.svelte';
  import Answer from './Answer.svelte';
  import Boxes from './Boxes.svelte';
  import Tray from './Tray.svelte';

  let { player, links = [], aside }: { player?: PlayerView; links?: { text: string }[]; aside: string } = $props();
  const {
    goals = [],
    supports = [],
    lost = [],
    debts = [],
    bargains = [],
    geasa = [],
    freeSlots = SLOTS,
  } = $derived<Partial<PlayerView>>(player ?? {});
  const used = $derived([...supports, ...lost].sort((a, b) => b.slot - a.slot));
  const long = $derived(used.some(({ name }) => name.length > 100));
  const pool = $derived(player?.pool.length ? `When this was printed, the pool was ${listed(player.pool)}.` : '');
  const power = $derived(player?.powerDice.length ? `It held ${player.powerDice.length} when this was printed.` : '');
  // Empty lines are never worth a second page.
  const roomForNotes = $derived(goals.length + debts.length + bargains.length + 2 * (links.length + geasa.length) <= 8);
</script>

<Page title={player?.personName ?? 'Geasa'} {aside}>
  {#if !player}<Answer label="Player" />{/if}
  {#if !player?.person.name}<Answer label="Person" />{/if}
  <div class="voice"><Answer text={player?.person.story} lines={2} /></div>

  <ul class="elements">
    {#each ELEMENTS as element (element)}
      {const value = $derived(player?.elements?.[element])}
      <li class="row">
        <Sigil of={element} />
        <div>
          <p class="display">{ELEMENT_WORDS[element].name} {value}</p>
          <Boxes value={value ?? 4} most={value ?? 4} />
        </div>
      </li>
    {/each}
  </ul>

  <h2>Goals</h2>
  {#each goals as { id, text, fate } (id)}<Answer label={fate ? FATE_WORDS[fate] : '◇'} {text} />{/each}
  {#each links as { text }, index (index)}<p class="faint" dir="auto">{text}.</p>{/each}
  {#if player?.closing}<div class="voice"><Answer label="In the end" text={player.closing} /></div>{/if}
  <Ruled lines={Math.max(0, 3 - goals.length)} />

  <h2>Supports</h2>
  <ul class={['supports', { long }]}>
    {#each used as { id, name, kind, value, slot } (id)}
      <li>
        <span class="boxes"><Boxes {value} most={slot} /></span>
        <p><bdi>{name}</bdi> <small class="faint">{value ? KIND_WORDS[kind] : 'Gone for good'}</small></p>
      </li>
    {/each}
    {#each freeSlots as slot, index (index)}
      <li class="free">
        <span class="boxes"><Boxes value={slot} most={slot} /></span>
        <div><Ruled /></div>
      </li>
    {/each}
  </ul>

  <h2>Deals and Geasa</h2>
  {#each debts as { fae, faeName, power } (fae)}<Answer label="Owes {faeName} for" text={power} />{:else}<Answer
      label="Owes"
    />{/each}
  {#each geasa as { id, faeName, sentence, broken } (id)}
    <Answer label="{broken ? 'Broken Geis' : 'Geis'} of {faeName}" text={sentence} />
  {/each}
  <Ruled />
  <Tray
    title="Your dice"
    note="At or under the Element succeeds. In your own scene a 1 is magic. A 6 goes to a Fae that you owe. {pool}"
  />

  <h2 class="row fae"><Sigil of="fae" /><bdi>{player?.fae.name || 'Your Fae'}</bdi></h2>
  {#if !player?.fae.name}<Answer label="Name" />{/if}
  <Answer label="Who" text={player?.fae.who} />
  <Answer label="Wants" text={player?.fae.want} />
  <Answer label="Weakness" text={player?.fae.weakness} />
  {#each bargains as { person, personName, power } (person)}<Answer
      label="Grants {personName}"
      text={power}
    />{:else}<Answer label="Grants" />{/each}
  <Tray
    title="The dice that your Fae holds"
    captions={PRICES.map((label, index) => `${index + 1} · ${label}`)}
    note="Fill these from the left to see what it can buy. Spent dice go home and are rolled. {power}"
  />
  {#if roomForNotes}<Answer label="Notes" lines={2} />{/if}
</Page>

<style>
  h2 {
    margin-top: 0.55em;
    font-size: 1.15em;
  }

  .fae {
    --sigil: 1.5em;
    --sigil-line: 1.6;
    padding-top: 0.3em;
    border-top: 3px double #000;
    font-size: 1.5em;
  }

  .elements {
    --sigil: 3em;
    --sigil-line: 1.4;
    display: grid;
    grid-template-columns: repeat(4, 1fr);
    gap: 2.5mm;
    margin-top: 0.6em;
    break-inside: avoid;
  }

  .elements li {
    padding: 0.35em 0.6em;
    border: 0.8pt solid #000;
    border-radius: 3mm 0.6mm;
  }

  .elements p {
    font-size: 1.2em;
  }

  .supports:not(.long) {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.1em 1.5em;
  }

  .supports li {
    display: grid;
    grid-template-columns: 4.3em minmax(0, 1fr);
  }

  .free {
    align-items: end;
  }

  .boxes {
    display: flex;
    align-items: start;
  }
</style>
