// A plain web host on this computer, with the site that the program writes in a sub-folder.
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { gzipSync } from "node:zlib";

import { home, run } from "./program.js";

const TYPES = { ".html": "text/html", ".js": "text/javascript", ".json": "application/json", ".png": "image/png" };

/**
 * Writes the site and serves it, gzipped. A host that `dropsEndings` redirects `play.html` to `play`, as some do.
 * `asked` collects each request's address, and the size of its answer.
 */
export async function host(name, { dropsEndings = false } = {}) {
  const write = (...options) => run(["site", "-o", name, ...options]);
  const asked = [];
  const packed = new Map();
  write();
  const server = createServer(({ url }, response) => {
    const file = url.replace(/^\/a\/words\//, "") || "index.html";
    const path = join(home, name, extname(file) ? file : `${file}.html`);
    if (dropsEndings && url.endsWith(".html")) return response.writeHead(308, { location: url.replace(/(index)?\.html$/, "") }).end();
    if (!existsSync(path)) return response.writeHead(404).end();
    const text = readFileSync(path, "latin1");
    if (!packed.has(text)) packed.set(text, gzipSync(Buffer.from(text, "latin1")));
    asked.push({ url, size: packed.get(text).length });
    response.writeHead(200, { "content-type": TYPES[extname(path)], "content-encoding": "gzip" }).end(packed.get(text));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  const url = `http://127.0.0.1:${server.address().port}/a/words/`;
  return {
    url,
    asked,
    write,
    link: (...words) => run(["link", ...words, "--site", url]).split("\n")[0],
    stop: () => server.close().closeAllConnections(),
  };
}
