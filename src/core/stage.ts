import type { Campaign } from '../campaign/campaign.ts';
import { Failure } from '../campaign/failure.ts';
import { highlights } from '../campaign/recap/chat.ts';
import { sessionLabel } from '../engine/words.ts';
import type { Show } from '../protocol/calls.ts';
import type { Stage } from '../protocol/frames.ts';
import type { Core } from './core.ts';

const MOMENTS = 5;

/** Starred moments, made up to a handful with how the last session's scenes ended. */
export function previously(campaign: Campaign): Stage {
  const { log, game, state } = campaign;
  const session = campaign.sessions.all().at(campaign.resuming ? -1 : -2) ?? campaign.session;
  const starred = log.starred(MOMENTS);
  const others = session ? log.find({ span: session, limit: 300 }).filter((line) => !line.starred) : [];
  return {
    kind: 'previously',
    session: session ? sessionLabel(session) : '',
    moments: highlights([...starred, ...others], MOMENTS).map(({ text }) => text),
    standing: game.standing(state).filter(({ items }) => items.length),
  };
}

export function viewAt({ game, log, states }: Campaign, line: number): unknown {
  return game.views.table(states.after(log.one(line).entry));
}

/** The console only names what to show. The core builds it, so nothing private can be passed along. */
export function stageFor(core: Core, show: Show): Stage {
  switch (show.kind) {
    case 'previously':
      return previously(core.open);
    case 'limits':
      return { kind: 'limits', lines: core.open.settings.lines, veils: core.open.settings.veils };
    case 'replay': {
      const line = core.open.log.one(show.line);
      return { kind: 'replay', view: viewAt(core.open, line.id), text: line.private || line.omitted ? '' : line.text };
    }
    case 'join': {
      const address = core.door?.listener.addresses[show.address];
      if (!address) throw new Failure('Turn sharing on first.');
      return { kind: 'join', address, invite: core.door!.invite };
    }
    default:
      return show as Stage;
  }
}
