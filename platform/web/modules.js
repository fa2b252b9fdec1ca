// Fetches the app's modules and assets, verified against the build's hashes. This is the page's first script, so the
// download of the first module starts immediately.

(() => {
  /** The build fills in each file's path and SHA-256, as subresource integrity metadata. @type {Record<string, string>} */
  const FILE_HASHES = JSON.parse("<file-hashes>");
  const WASM_TYPE = "application/wasm";
  const siteUrl = new URL(".", location.href);
  const appDirectoryUrl = new URL("<app-directory>/", siteUrl);
  /** By path, the downloads that the app has not requested yet. @type {Map<string, Promise<Response>>} */
  const preloads = new Map();

  /** Returns the hash of the file at `url`. Throws if the build has no such file. @param {string | URL} url */
  function getExpectedHash(url) {
    const hash = FILE_HASHES[new URL(url, siteUrl).href.slice(siteUrl.href.length)];
    if (!hash) throw new Error(`${url} is not a file of this build`);
    return hash;
  }

  /** Fetches `url`, and rejects unless the body matches its hash. Unlike `crypto.subtle`, `integrity` works over plain HTTP. @param {string | URL} url */
  async function fetchVerified(url) {
    const integrity = getExpectedHash(url);
    // The HTTP cache may hold another build's file, or a captive portal's page.
    return fetch(url, { integrity }).catch(() => fetch(url, { integrity, cache: "reload" }));
  }

  /** Returns `response` as `application/wasm`, which streaming compilation requires and not every server sends. @param {Response} response */
  function ensureWasmType(response) {
    if (response.headers.get("Content-Type") === WASM_TYPE) return response;
    return new Response(response.body, { status: response.status, headers: { "Content-Type": WASM_TYPE } });
  }

  /** @param {string | URL} url */
  const fetchModule = async (url) => ensureWasmType(await fetchVerified(url));

  /** Compiles the module at `url` during its download, which `integrity` would prevent, and then checks its hash. @param {URL} url */
  async function compileWhileDownloading(url) {
    const response = await fetch(url);
    const [digest, module] = await Promise.all([
      response.clone().arrayBuffer().then((bytes) => crypto.subtle.digest("SHA-256", bytes)),
      WebAssembly.compileStreaming(ensureWasmType(response)),
    ]);
    if (`sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}` !== getExpectedHash(url)) throw new Error(`${url} does not match its hash`);
    return module;
  }

  /** Compilation runs none of the module's code, so nothing runs before the hash is checked. */
  function compileFirstModule() {
    const url = new URL("first.wasm", appDirectoryUrl);
    const compileAfterDownload = () => WebAssembly.compileStreaming(fetchModule(url));
    return crypto.subtle ? compileWhileDownloading(url).catch(compileAfterDownload) : compileAfterDownload();
  }

  /** Starts the download that the next `fetchAsset(path)` returns. @param {string} path */
  function preloadAsset(path) {
    const download = fetchVerified(path);
    preloads.set(path, download);
    download.catch(() => preloads.delete(path));
  }

  /** @param {string} path */
  function fetchAsset(path) {
    const download = preloads.get(path) ?? fetchVerified(path);
    preloads.delete(path);
    return download;
  }

  Object.assign(window, { appDirectoryUrl, fetchAsset, fetchModule, preloadAsset, firstModule: compileFirstModule() });
})();
