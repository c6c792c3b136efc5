#!/usr/bin/env node
// The library is an optional peer, so that npm never looks for it on a registry, where it is not.
try {
  import.meta.resolve('monkey-games');
} catch {
  console.error('monkey-games-rooms needs the package monkey-games. Install its tarball beside this one.');
  process.exit(1);
}
await import('./dist/server/main.js');
