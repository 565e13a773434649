import type { Action } from '../../../engine/game.ts';
import type { Result } from '../../../engine/result.ts';
import { shortened } from '../../../engine/words.ts';
import type { Show } from '../../../protocol/calls.ts';
import type { ConsoleFrame, Cover, Named, OpenCampaign } from '../../../protocol/frames.ts';
import { line, words, type Flow } from '../../flow/ask.ts';
import type { Command } from '../../flow/controls.ts';
import { TABLES } from '../../table/screens.ts';
import { ask, host } from '../host.ts';
import { place, type DialogName, type PageName } from '../place.svelte.ts';
import { errand } from './errand.ts';

/* The commands that every game has. */

const command = (id: string, label: string, run: Command['run'], why?: string | false): Command => ({
  id: `app.${id}`,
  label,
  run,
  why: why || null,
  place: 'palette',
});

const dialog = (name: DialogName, label: string): Command =>
  command(
    name,
    label,
    errand(() => place.open(name)),
  );
const page = (name: PageName, label: string): Command =>
  command(
    name,
    label,
    errand(() => place.go(name)),
  );
const showing = (show: Show | null): Action => errand(() => host.call('show', { show }));

export function toggleCover(cover: Cover): void {
  void ask('cover', { cover: host.frame?.table.cover === cover ? null : cover });
}

/** What undo would take back, unless the table can see the console and it is private. */
export function wordsFor(named: Named, exposed: boolean): string {
  return !named ? '' : named.private && exposed ? 'Something private' : shortened(named.text, 160);
}

let warnedOf: number | undefined;

async function rewind(type: 'undo' | 'redo', { revision }: OpenCampaign, what: string): Promise<Result> {
  const reply = await host.call('act', { action: { type }, revision, confirmed: warnedOf });
  warnedOf = reply.ok ? undefined : reply.confirm;
  if (reply.ok) place.say(`${type === 'undo' ? 'Taken back' : 'Brought back'}: ${what}`);
  return reply;
}

function* note(secret: boolean): Flow {
  const title = secret ? 'A private note, for this console alone' : 'A note for the story';
  const text = yield* line(title, { label: 'Note', long: true, secret });
  return text ? ({ type: 'note', text, private: secret } as Action) : null;
}

function* reword({ id, text: initial, private: secret }: OpenCampaign['recent'][number]): Flow {
  const text = yield* line(`Add to line ${id}, or fix it`, { label: 'The line', initial, long: true, secret });
  return errand(() => host.call('editLine', { line: id, text }));
}

function* limits({ lines, veils }: OpenCampaign): Flow {
  const answer = yield* words({
    title: 'Lines and veils',
    note: 'Ask everyone. Nobody has to give a reason, and no name is recorded. Shift+Enter starts a new line.',
    fields: {
      lines: { label: 'Lines', placeholder: 'What stays out of the tale altogether', initial: lines, long: true },
      veils: { label: 'Veils', placeholder: 'What may happen, but out of sight', initial: veils, long: true },
    },
  });
  return errand(() => host.call('limits', answer));
}

function* showText(): Flow {
  const text = yield* line('Show a text on the TV', { label: 'Text', long: true });
  return text ? showing({ kind: 'text', text }) : null;
}

function* endSession({ session }: OpenCampaign): Flow {
  const title = yield* line(`End session ${session!.number}`, { label: 'Its title', initial: session!.title });
  return errand(async () => {
    const reply = await host.call('endSession', { title });
    if (reply.ok) place.go('recap');
    return reply;
  });
}

function* rename({ file, title: initial }: OpenCampaign): Flow {
  const title = yield* line('Rename the campaign', { label: 'Title', initial, required: true });
  return errand(() => host.call('rename', { file, title }));
}

function storyCommands(campaign: OpenCampaign, exposed: boolean): Command[] {
  const last = campaign.recent.findLast(({ detail }) => !detail) ?? campaign.recent.at(-1);
  const untold = !last && 'Nothing has happened yet.';
  const star = errand(() => host.call('editLine', { line: last!.id, starred: !last!.starred }));
  return [
    ...(['undo', 'redo'] as const).map((type) => {
      const what = wordsFor(campaign[type], exposed);
      const label = `${type === 'undo' ? 'Undo' : 'Redo'}${what && `: ${what}`}`;
      return command(
        type,
        label,
        errand(() => rewind(type, campaign, what)),
        !what && `There is nothing to ${type}.`,
      );
    }),
    command('note', 'Add a note', () => note(false)),
    command('privateNote', 'Add a private note', () => note(true)),
    command('star', last?.starred ? 'Unstar the last line' : 'Star the last line', star, untold),
    command('reword', 'Add to the last line, or fix it', () => reword(last!), untold),
    command('limits', 'Record lines and veils', () => limits(campaign)),
    command(
      'endSession',
      'End the session',
      () => endSession(campaign),
      !campaign.session && 'No session has started yet.',
    ),
    command(
      'reopenSession',
      'Reopen the session that was just ended',
      errand(() => host.call('reopenSession', {})),
      !campaign.session?.reopens && 'No session has just been ended.',
    ),
    page('play', 'Back to play'),
    page('recap', 'Read the recap'),
    page('log', 'Search the log, or replay a moment'),
    page('print', 'Print sheets and cards'),
    command('rename', 'Rename the campaign', () => rename(campaign)),
    command(
      'saveCopy',
      'Save a copy',
      errand(() => void ask('save', { file: campaign.file, as: 'copy' })),
    ),
    command(
      'export',
      'Export as JSON',
      errand(() => void ask('save', { file: campaign.file, as: 'json' })),
    ),
    command(
      'close',
      'Close, and see all campaigns',
      errand(() => host.call('close', {})),
    ),
  ];
}

function tvCommands({ table: { stage, look } }: ConsoleFrame, { game }: OpenCampaign): Command[] {
  const extras = Object.entries(TABLES[game]?.extras ?? {}).map(([id, { label }]): Command => {
    const on = stage?.kind === 'extra' && stage.id === id;
    return { id, label: on ? 'Back to the game on the TV' : label, run: showing(on ? null : { kind: 'extra', id }) };
  });
  const { oneScreen, hints } = look;
  return [
    ...extras,
    dialog('rules', 'Look up the rules'),
    dialog('pictures', 'Pictures and portraits'),
    command('showText', 'Show a text on the TV', showText),
    command('previously', 'Show “Previously…” on the TV', showing({ kind: 'previously' })),
    command('showLimits', 'Show lines and veils on the TV', showing({ kind: 'limits' })),
    command('showGame', 'Show the game on the TV', showing(null), !stage && 'The TV is showing the game.'),
    command(
      'oneScreen',
      `${oneScreen ? 'Leave' : 'Use'} one-screen mode`,
      errand(() => host.call('look', { oneScreen: !oneScreen })),
    ),
    command(
      'hints',
      `Switch hints ${hints ? 'off' : 'on'}`,
      errand(() => host.call('look', { hints: !hints })),
    ),
    dialog('sharing', 'Share with TVs and phones'),
  ];
}

export function sharedCommands(frame: ConsoleFrame): Command[] {
  const { campaign, table } = frame;
  return [
    ...(campaign ? [...storyCommands(campaign, table.look.oneScreen), ...tvCommands(frame, campaign)] : []),
    command(
      'pause',
      table.cover === 'pause' ? 'Go on playing' : 'Pause for safety',
      errand(() => toggleCover('pause')),
    ),
    command(
      'blank',
      table.cover === 'blank' ? 'Bring the TV back' : 'Blank the TV',
      errand(() => toggleCover('blank')),
    ),
    dialog('tv', 'Set up the TV'),
    dialog('keys', 'List the keys'),
    dialog('palette', 'Find a command'),
    dialog('about', 'About Faelight, and credits'),
  ];
}
