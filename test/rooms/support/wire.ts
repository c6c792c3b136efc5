// A wire between a client and a server, that can be read and cut.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** `wire.sent` is every byte from the server. It lasts as long as `t`. */
export async function wireTo(t, address) {
  const [ends, lost] = [new Set(), new Set()];
  const wire = {
    sent: '',
    /** The connections that are open now stay open, and nothing more from the server gets through them. */
    lose: () => ends.forEach((end) => lost.add(end)),
    /** It takes no new connection. */
    down: false,
    cut: () => ends.forEach((end) => end.destroy()),
    own: (link) => `${wire.address}/${new URL(link).hash}`,
  };
  const listener = createServer({ noDelay: true }, (near) => {
    if (wire.down) return near.destroy();
    const far = connect({ port: new URL(address).port, host: '127.0.0.1', noDelay: true });
    near.pipe(far);
    far.on('data', (bytes) => {
      wire.sent += bytes.toString('latin1');
      if (!lost.has(near)) near.write(bytes);
    });
    for (const end of [near, far]) {
      ends.add(end.on('error', () => {}).on('close', () => [near, far].forEach((own) => own.destroy())));
    }
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  wire.address = `http://127.0.0.1:${listener.address().port}`;
  t.after(() => {
    listener.close();
    wire.cut();
  });
  return wire;
}
