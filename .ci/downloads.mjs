// Stands in for TensorFlow's download host, on the loopback. Usage: node downloads.mjs FOLDER
// It writes its address to FOLDER/address. It serves FOLDER/library.tar as libtensorflow once that exists, and has no
// prebuilt addon.
import { createReadStream, statSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';

const folder = process.argv[2];
const library = join(folder, 'library.tar');

const server = createServer((request, response) => {
  const stats = request.url.includes('libtensorflow') && statSync(library, { throwIfNoEntry: false });
  if (!stats) return request.socket.destroy();
  response.setHeader('content-length', stats.size);
  createReadStream(library).pipe(response);
});
server.listen(0, '127.0.0.1', () =>
  writeFileSync(join(folder, 'address'), `http://127.0.0.1:${server.address().port}/`),
);
