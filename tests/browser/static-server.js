// A static file server on the loopback interface, for the tests and the benchmark.
import { existsSync, readFileSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { gzipSync } from "node:zlib";

/** @type {Record<string, string>} */
const CONTENT_TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".wasm": "application/wasm", ".svg": "image/svg+xml", ".json": "application/json", ".png": "image/png", ".woff2": "font/woff2" };

/** Serves `directory`, gzipped, under `basePath` on a free port. Assign the result's `directory` to deploy another build. */
export async function startStaticServer(directory = "dist", basePath = "/", contentTypes = CONTENT_TYPES) {
  /** @type {Map<string, Buffer>} */
  const gzipCache = new Map();
  const server = createServer((request, response) => {
    const path = normalize((request.url ?? "").split("?")[0]);
    const file = join(site.directory, path.slice(basePath.length) || "index.html");
    if (!path.startsWith(basePath) || !existsSync(file) || !statSync(file).isFile()) return void response.writeHead(404).end();
    if (!gzipCache.has(file)) gzipCache.set(file, gzipSync(readFileSync(file)));
    response.writeHead(200, { "Content-Type": contentTypes[extname(file)] ?? "text/plain", "Content-Encoding": "gzip", "Cache-Control": "max-age=600" });
    response.end(gzipCache.get(file));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", () => resolve(null)));
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const site = {
    directory,
    url: `http://127.0.0.1:${port}${basePath}`,
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
  return site;
}
