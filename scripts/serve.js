// Serves the built site to this machine, on PORT or the first free port from 4321.
import { createServer } from 'node:http';
import sirv from 'sirv';

let port = Number(process.env.PORT ?? 4321);
const server = createServer(sirv('site/dist', { dev: true }));
server.on('error', (error) => {
  if (error.code !== 'EADDRINUSE') throw error;
  server.listen(++port, '127.0.0.1');
});
server.on('listening', () => console.log(`\nMonkey Games is at http://localhost:${server.address().port}/`));
server.listen(port, '127.0.0.1');
