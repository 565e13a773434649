import { expect, test, vi } from 'vitest';
import { CALLS } from '../../src/protocol/calls.ts';
import { note } from '../support/campaign.ts';
import { served, statusOf } from '../support/served.ts';
import { connect } from '../support/socket.ts';

const named = (player, name = 'Marit') => ({ type: 'describePerson', player, name });
const NOT_ALLOWED = 'This screen is not allowed to do that.';

async function shared() {
  const host = await served();
  const { console } = host;
  expect(console.frame.sharing).toBeNull();
  await console.call('share', { on: true });
  const { addresses, invite } = console.frame.sharing;
  const room = `http://${addresses[0]}`;
  async function admit(seat) {
    const guest = await connect(`${room}/socket?invite=${seat ? invite : ''}`);
    const { token } = await guest.call('knock', { seat });
    const { id } = [...host.core.door.passes.values()].at(-1);
    await console.call('admit', { guest: id, approved: true });
    await vi.waitFor(() => expect(guest.frame.for).toBe(seat ? 'seat' : 'table'));
    return Object.assign(guest, { token, id });
  }
  return { ...host, room, invite, admit };
}

test('the room’s listener has no console, and closes its port when sharing is turned off', async () => {
  const { room, urls, console, admit } = await shared();
  const { search } = new URL(urls.console);
  expect(await statusOf(room)).toBe(200);
  for (const path of ['/console', '/console.html', '/table', '/upload'])
    expect(await statusOf(room + path + search)).toBe(404);
  expect((await connect(`${room}/socket${search}`)).frame).toEqual({ for: 'door', code: null, seats: null });
  await expect(connect(`${room}/socket`, { origin: 'http://elsewhere.test' })).rejects.toThrow('403');
  expect(await statusOf(room, { host: 'elsewhere.test' })).toBe(403);
  const tv = await admit(null);
  await console.call('share', { on: false });
  await tv.closed;
  await expect(statusOf(room)).rejects.toThrow('ECONNREFUSED');
});

test('a device that has not been let in sees nothing and does nothing', async () => {
  const { room, invite } = await shared();
  const stranger = await connect(`${room}/socket`);
  expect((await stranger.call('knock', { seat: 'p1' })).reason).toMatch(/Scan the code/);
  const waiting = await connect(`${room}/socket?invite=${invite}`);
  await waiting.call('knock', { seat: 'p1' });
  for (const guest of [stranger, waiting]) {
    expect([(await guest.act(named('p1'))).reason, (await guest.call('pause')).reason]).toEqual([
      NOT_ALLOWED,
      NOT_ALLOWED,
    ]);
    expect(guest.heard.join()).not.toMatch(/The mill|The Test/);
  }
  expect(stranger.heard.join()).not.toContain('Ana');
});

test('a phone changes only its own player’s words, and a TV nothing', async () => {
  const { admit, core } = await shared();
  const [phone, other, tv] = [await admit('p1'), await admit('p2'), await admit(null)];
  expect((await phone.act(named('p1'))).ok).toBe(true);
  const { writes } = core.campaign.head;
  const forbidden = [
    named('p2'),
    { type: 'roll', player: 'p1', dice: [6] },
    { type: 'endScene' },
    { type: 'undo' },
    note('From a phone'),
    { type: 'batch', actions: [named('p1'), named('p2')] },
  ];
  for (const action of forbidden) expect((await phone.act(action)).reason).toMatch(/only its own player/);
  for (const name of Object.keys(CALLS).filter((each) => each !== 'act' && each !== 'pause')) {
    expect((await other.call(name)).reason).toBe(NOT_ALLOWED);
  }
  expect((await tv.act(named('p1'))).reason).toBe(NOT_ALLOWED);
  expect(core.campaign.head.writes).toBe(writes);
});

test('no shared device hears a private note, who paused, or another campaign', async () => {
  const { admit, console, core } = await shared();
  const guests = [await admit('p1'), await admit(null)];
  await console.act(note('quince', { private: true }));
  const { writes } = core.campaign.head;
  await guests[0].call('pause');
  await vi.waitFor(() => expect([guests[1].frame.cover, console.frame.table.cover]).toEqual(['pause', 'pause']));
  expect(core.campaign.head.writes).toBe(writes);
  await console.call('create', { game: 'geasa', title: 'Medlar' });
  await Promise.all(guests.map(({ closed }) => closed));
  expect(guests.flatMap(({ heard }) => heard).join()).not.toMatch(/quince|Medlar/);
});

test('a token brings a phone back, applies nothing twice, and can be revoked', async () => {
  const { admit, console, room, core } = await shared();
  const first = await admit('p1');
  expect(first.token).toMatch(/^[\w-]{24}$/);
  await first.act(named('p1'), { key: 'once' });
  first.socket.terminate();
  const phone = await connect(`${room}/socket?token=${first.token}`);
  await vi.waitFor(() => expect(phone.frame.seat.name).toBe('Marit'));
  const { entry } = core.campaign.head;
  expect((await phone.act(named('p1'), { key: 'once' })).ok).toBe(true);
  expect(core.campaign.head.entry).toBe(entry);
  await console.call('admit', { guest: first.id, approved: false });
  expect((await phone.act(named('p1', 'Again'))).reason).toBe(NOT_ALLOWED);
  expect((await connect(`${room}/socket?token=${first.token}`)).frame.for).toBe('door');
});

test('undo asks twice before it takes back what a phone wrote', async () => {
  const { admit, console } = await shared();
  await (await admit('p2')).act(named('p2'));
  const { revision } = console.frame.campaign;
  const { reason, confirm } = await console.act({ type: 'undo' }, { revision });
  expect(reason).toMatch(/^Ben wrote this on a phone: .*Marit/);
  expect((await console.act({ type: 'undo' }, { revision, confirmed: confirm })).ok).toBe(true);
});

test('a flood is cut off, and keeps no player out', async () => {
  const { admit, room, core, console } = await shared();
  const [flooding, quiet] = [await admit('p1'), await admit('p2')];
  const { entry } = core.campaign.head;
  for (let n = 0; n < 2000; n++) void flooding.act(named('p1', `Name ${n}`));
  await flooding.closed;
  expect(core.campaign.head.entry - entry).toBeLessThan(200);
  const joins = await Promise.allSettled(Array.from({ length: 60 }, () => connect(`${room}/socket`)));
  expect(joins.filter(({ reason }) => /429/.test(reason)).length).toBeGreaterThan(20);
  expect((await connect(`${room}/socket?token=${quiet.token}`)).frame.for).toBe('seat');
  expect((await console.act(note('Play goes on'))).ok).toBe(true);
});

test('a device that has stopped reading is dropped before it holds much memory', async () => {
  const { admit, console, core } = await shared();
  (await admit(null)).socket.pause();
  const guests = () => [...core.peers].filter(({ kind }) => kind === 'guest');
  for (let n = 0; n < 3000 && guests().length; n++) {
    await console.call('show', { show: { kind: 'text', text: `${n}${'李'.repeat(19_000)}` } });
    core.tellGuests(guests());
  }
  expect(guests()).toEqual([]);
});
