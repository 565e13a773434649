import { refuse, type Result } from '../../engine/result.ts';
import type { CallName, Input, Reply, Saved } from '../../protocol/calls.ts';
import type { ConsoleFrame } from '../../protocol/frames.ts';
import { galleryOf } from '../host/gallery.ts';
import { Host } from '../host/host.svelte.ts';
import { bridge, localLink, ownToken } from '../host/links.ts';
import { place } from './place.svelte.ts';

export const host = new Host<ConsoleFrame>(localLink);
export const gallery = galleryOf(host);

function reported<R extends Result<Saved>>(reply: R): R {
  if (!reply.ok) place.say(reply.reason, true);
  else if (reply.download) Object.assign(document.createElement('a'), { href: reply.download, download: '' }).click();
  else if (reply.path) place.say(`Saved as ${reply.path}`);
  return reply;
}

/** A call from outside the prompt: its refusal is shown, and the file that it made is handed over. */
export async function ask<N extends CallName>(name: N, input: Input<N>): Promise<Reply<N>> {
  return reported((await host.call(name, input)) as Result<Saved>) as Reply<N>;
}

/** Opens a campaign, or imports an export, that was picked or dropped. */
export async function take(file: File): Promise<Result> {
  if (bridge) return ask('take', { file: bridge.pathOf(file), uploaded: false });
  const address = `/upload?${new URLSearchParams({ token: ownToken, name: file.name })}`;
  const response = await fetch(address, { method: 'POST', body: file }).catch(() => undefined);
  if (response?.ok) return ask('take', { file: await response.text(), uploaded: true });
  return reported(
    refuse((await response?.text()) ?? `“${file.name}” could not be read, or is over the limit of 500 MB.`),
  );
}

export async function copy(text: string): Promise<void> {
  if (bridge) await ask('desktop', { do: 'copy', text });
  else await navigator.clipboard.writeText(text);
  place.say('Copied. Paste it into your group’s chat.');
}

export function openTvWindow(): void {
  window.open(`/tv?token=${ownToken}`, 'faelight-tv', 'popup,width=1280,height=720');
}
