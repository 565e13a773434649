<!-- @component A text to fix. Enter or leaving it saves, and what was typed is kept until it is saved. -->
<script lang="ts">
  import { keep, recall } from '../../ui/kept.ts';
  import { desk } from '../desk/desk.svelte.ts';

  interface Props {
    name: string;
    label: string;
    value: string;
    save(text: string): Promise<boolean>;
  }

  let { name, label, value, save }: Props = $props();
  const key = $derived(`${desk.campaign?.id}:${name}`);
  let draft = $derived(recall<string>(key));

  function type(text: string): void {
    draft = text;
    keep(key, text);
  }

  async function send(): Promise<void> {
    const [sent, text] = [key, draft];
    if (text === undefined || !(await save(text)) || recall(sent) !== text) return;
    keep(sent, undefined);
    if (key === sent) draft = undefined;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    void send();
  }
</script>

<label class="stack" style:--gap="0.15em">
  <span class="label">{label}{draft === undefined ? '' : ' · Enter saves'}</span>
  <textarea rows="1" dir="auto" bind:value={() => draft ?? value, type} {onkeydown} onblur={send}></textarea>
</label>

<style>
  textarea {
    max-height: 9em;
    field-sizing: content;
    resize: none;
  }
</style>
