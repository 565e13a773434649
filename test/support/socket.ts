import { once } from 'node:events';
import { WebSocket } from 'ws';

/** Speaks to the core as a page does, and keeps all that it hears. Rejects if it is turned away. */
export async function connect(url, options) {
  const socket = new WebSocket(url.replace(/^http/, 'ws'), options);
  const waiting = new Map();
  const first = Promise.withResolvers();
  let lastId = 0;
  const client = {
    socket,
    heard: [],
    closed: new Promise((done) => socket.on('close', done)),
    call(name, input = {}) {
      socket.send(JSON.stringify({ id: ++lastId, name, input }));
      return new Promise((done) => waiting.set(lastId, done));
    },
    act: (action, more) => client.call('act', { action, ...more }),
  };
  socket.on('message', (data) => {
    client.heard.push(String(data));
    const { frame, id, reply } = JSON.parse(data);
    if (frame) first.resolve((client.frame = frame));
    waiting.get(id)?.(reply);
  });
  await once(socket, 'open');
  await Promise.race([first.promise, client.closed]);
  return client;
}
