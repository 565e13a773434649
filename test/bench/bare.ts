import Sqlite from 'better-sqlite3';
import { createServer } from 'node:http';
import { WebSocketServer } from 'ws';

/* The least that any such program could do for a key: a socket, a synced commit and one write to the DOM. */

const PAGE = `<!doctype html><p class="room">0</p><script>
  const socket = new WebSocket('ws://' + location.host);
  onkeydown = ({ key }) => key.length === 1 && socket.send(key);
  socket.onmessage = ({ data }) => (document.querySelector('p').textContent = data);
</script>`;

const db = new Sqlite(process.argv[2]);
db.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE IF NOT EXISTS move (key)');
const insert = db.prepare('INSERT INTO move VALUES (?)');
const server = createServer((_, response) => response.setHeader('Content-Type', 'text/html').end(PAGE));
const sockets = new WebSocketServer({ server }).on('connection', (socket) =>
  socket.on('message', (key) => {
    const { lastInsertRowid } = insert.run(String(key));
    for (const client of sockets.clients) client.send(String(lastInsertRowid));
  }),
);
server.listen(0, '127.0.0.1', () => process.send(server.address().port));
