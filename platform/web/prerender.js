// Until the app runs, the page shows the prerendered home screen. The last tap on it is replayed in the app.

(() => {
  const container = /** @type {HTMLElement} */ (document.getElementById("prerender"));
  /** @type {Element | null | undefined} */
  let pendingTarget;

  /** Returns the last visit's `[language, theme]`, or `[]`. IndexedDB, which holds the settings, is too slow for the first paint. */
  function readCachedSettings() {
    try {
      return localStorage.getItem("pnakotic")?.split(" ") ?? [];
    } catch {
      return [];
    }
  }

  const [cachedLanguage, theme] = readCachedSettings();
  const templates = [...document.querySelectorAll("template")];
  const preferredLanguages = [cachedLanguage, ...navigator.languages.flatMap((tag) => [tag, tag.split("-")[0]]), "en"];
  const homeTemplate = preferredLanguages.flatMap((language) => templates.filter((template) => template.lang === language))[0];
  document.documentElement.lang = homeTemplate.lang;
  document.documentElement.dataset.theme = theme ?? "system";
  // `modules.js` defines `preloadAsset`.
  for (const path of homeTemplate.dataset.files?.split(" ") ?? []) Reflect.get(window, "preloadAsset")(path);
  if (location.hash.length < 3) container.append(homeTemplate.content);

  container.addEventListener("click", (event) => {
    event.preventDefault();
    pendingTarget?.classList.remove("pending-tap");
    pendingTarget = /** @type {Element} */ (event.target).closest("a, button");
    pendingTarget?.classList.add("pending-tap");
  });

  addEventListener("settings-applied", () => {
    const label = pendingTarget?.textContent;
    pendingTarget = null;
    container.remove();
    // Deferred, so that the click does not re-enter the app while it dispatches this event.
    queueMicrotask(() => [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll(".home :is(a, button)"))].find((element) => element.textContent === label)?.click());
    try {
      localStorage.setItem("pnakotic", `${document.documentElement.lang} ${document.documentElement.dataset.theme}`);
    } catch {
      // Without localStorage, the next prerendered screen uses the system's language and theme.
    }
  });
})();
