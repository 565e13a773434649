import type { Campaign } from '../campaign/campaign.ts';
import type { ConsoleFrame, DoorFrame, Named, OpenCampaign, SeatFrame, TableFrame } from '../protocol/frames.ts';
import type { Core, Peer } from './core.ts';

const RECENT_LINES = 20;

export function tableFrame({ campaign, cover, stage, working, preferences }: Core): TableFrame {
  return {
    for: 'table',
    look: preferences.value.look,
    cover,
    stage,
    working,
    campaign: campaign && {
      game: campaign.game.id,
      title: campaign.settings.title,
      view: campaign.viewsOf().table,
      resuming: campaign.resuming,
      pictures: campaign.settings.pictures,
    },
  };
}

function named({ log }: Campaign, entry: number | undefined): Named {
  const line = entry ? log.naming(entry) : undefined;
  return line ? { text: line.text, private: line.private } : null;
}

function openCampaign(campaign: Campaign): OpenCampaign {
  const { game, settings, head, session } = campaign;
  return {
    id: settings.id,
    file: campaign.store.file,
    game: game.id,
    gameName: game.name,
    credit: game.credit,
    title: settings.title,
    revision: head.revision,
    view: campaign.viewsOf().console,
    cast: game.cast(campaign.state).map((each) => ({ ...each, about: [] })),
    session: session ? { number: session.number, title: session.title, reopens: campaign.reopens } : null,
    resuming: campaign.resuming,
    undo: named(campaign, head.entry),
    redo: named(campaign, campaign.undone),
    recent: campaign.log.find({ span: { first: 0, last: head.entry }, private: true, limit: RECENT_LINES }),
    lines: settings.lines,
    veils: settings.veils,
  };
}

export function consoleFrame(core: Core, table: TableFrame): ConsoleFrame {
  const { campaign, door } = core;
  return {
    for: 'console',
    table,
    campaign: campaign && openCampaign(campaign),
    sharing: door && {
      addresses: door.listener.addresses,
      invite: door.invite,
      guests: [...door.passes.values()].map(({ id, code, seat, approved, token }) => {
        return { id, code, seat, approved, connected: core.peers.values().some((peer) => peer.token === token) };
      }),
    },
    desktop: core.shell.desktop?.view() ?? null,
    jobs: [...core.jobs],
    warning: core.warning,
  };
}

export function seatFrame(core: Core, id: string): SeatFrame {
  const { game, state, settings } = core.open;
  return {
    for: 'seat',
    campaign: settings.id,
    game: game.id,
    title: settings.title,
    seat: game.cast(state).find((each) => each.id === id)!,
    view: game.views.seat(state, id),
    paused: core.cover === 'pause',
  };
}

export function seatsOf({ game, state }: Campaign): NonNullable<DoorFrame['seats']> {
  return game.cast(state).flatMap(({ id, player, colour }) => (player === undefined ? [] : { id, player, colour }));
}

export function doorFrame(core: Core, peer: Peer): DoorFrame {
  const pass = core.passOf(peer);
  return { for: 'door', code: pass?.code ?? null, seats: core.isInvited(peer) ? seatsOf(core.open) : null };
}
