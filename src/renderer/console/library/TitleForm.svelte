<script lang="ts">
  interface Props {
    title?: string;
    placeholder?: string;
    verb: string;
    send(title: string): Promise<unknown>;
    cancel(): void;
  }

  let { title = '', placeholder, verb, send, cancel }: Props = $props();
  let sending = $state(false);

  async function onsubmit(event: Event): Promise<void> {
    event.preventDefault();
    if (sending) return;
    sending = true;
    await send(title);
    sending = false;
  }
</script>

<form class="row" {onsubmit}>
  <input
    aria-label="Title"
    dir="auto"
    {placeholder}
    bind:value={title}
    onkeydown={({ key }) => key === 'Escape' && cancel()}
    {@attach (input) => input.focus()}
  />
  <button class="primary">{verb}</button>
  <button type="button" onclick={cancel}>Cancel</button>
</form>

<style>
  button {
    flex: none;
  }
</style>
