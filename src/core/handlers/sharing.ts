import { refuse } from '../../engine/result.ts';
import { Door } from '../door.ts';
import { seatsOf } from '../frames.ts';
import { ok, type Handlers } from './handler.ts';

/** TVs and phones on the room's network. */
export const sharing = {
  async share(core, { on }) {
    if (!on) await core.stopSharing();
    else if (!core.door) {
      const campaign = core.open;
      const listener = await core.shell.listen(core);
      // The campaign may have closed, or a second click got here first, while the port was opening.
      if (core.door || core.campaign !== campaign) await listener.close();
      else core.door = new Door(listener);
    }
    return ok;
  },

  admit({ door }, { guest, approved }) {
    door?.admit(guest, approved);
    return ok;
  },

  knock(core, { seat }, peer) {
    if (!core.door) return refuse('Sharing is off.');
    if (seat !== null && !core.isInvited(peer)) return refuse('Scan the code on the TV or the laptop to take a seat.');
    if (seat !== null && !seatsOf(core.open).some(({ id }) => id === seat)) return refuse('There is no such seat.');
    if (peer.token) core.door.passes.delete(peer.token);
    peer.token = core.door.knock(seat).token;
    return { ok: true, token: peer.token };
  },
} satisfies Partial<Handlers>;
