// Drives every feature through the UI. `createFeatures` is serialized into the page, on the web and in the native
// window, so it must not reference anything outside its body. Each driver starts and ends on the home screen.

/** @typedef {ReturnType<typeof createFeatures>} Features */
/** @typedef {[feature: string, value: number][]} Samples */

/** Returns the feature drivers. A timed driver resolves with its samples. @param {import("./probe.js").Probe} probe */
export function createFeatures({ findElement, findElements, waitUntil, timeAction, timeTap }) {
  const PRACTICE_BUTTON = "button.practice";
  const [PRIMARY_BUTTON, MENU_BUTTON] = ["#primary:enabled", '.game .bar [aria-label="Menu"]'];
  /** @type {Samples} */
  let samples = [];
  /** @param {string} feature @param {Promise<number>} measurement */
  const recordSample = async (feature, measurement) => void samples.push([feature, await measurement.catch((error) => Promise.reject(new Error(`${feature}: ${error.message}`)))]);

  /** @param {string} selector */
  const createPresenceCheck = (selector) => () => findElement(selector);
  /** @param {string} text */
  const findButton = (text) => findElements("button:not([inert] *)").find((element) => (element.getAttribute("aria-label") ?? element.textContent) === text);
  /** Identifies a menu entry by its icon, since labels differ between games. @param {HTMLElement} entry */
  const getIconName = (entry) => entry.querySelector("use")?.getAttribute("href")?.slice(1);
  const getHeading = () => (findElement(".sheet h2") ?? findElement("h1"))?.textContent;
  const isInGame = () => !findElement(".sheet") && findElement("#primary, #result");
  const waitUntilReady = () => waitUntil(createPresenceCheck(".game:not([data-paused])"));

  /** Times a tap on `target` until another sheet or page shows `content`. @param {string | HTMLElement} target */
  function timeNavigation(target, content = ":is(.sheet, .page) > .body > *") {
    const previousHeading = getHeading();
    return timeTap(target, () => getHeading() !== previousHeading && findElement(content));
  }

  /** Untimed. @param {() => unknown} isComplete */
  async function goBack(isComplete = getHeading) {
    const previousHeading = getHeading();
    (findElement(".sheet .back") ?? findElement(".back"))?.click();
    await waitUntil(() => getHeading() !== previousHeading && isComplete());
  }

  const returnToGame = () => goBack(isInGame);

  async function goHome() {
    while (!findElement(".home")) await goBack();
  }

  /** Opens the page of `game`. Returns undefined for the game that is on the home screen. @param {string} game */
  async function openGamePage(game) {
    return findElement(`a[href^="#/${game}/new"]`) ? undefined : timeNavigation(`.home .list a[href^="#/${game}"]`, PRACTICE_BUTTON);
  }

  const startPracticeGame = () => timeTap(PRACTICE_BUTTON, isInGame);
  const playStep = () => waitUntilReady().then(() => timeTap(PRIMARY_BUTTON));
  const openSaves = () => timeNavigation('a[href="#/saves"]', '.list a[href^="#/play/"]');

  /** @param {string} id */
  async function openSave(id) {
    await openSaves();
    return timeTap(`a[href="#/play/${id}"]`, isInGame);
  }

  /** @param {string} text */
  function timeTextInput(text) {
    const input = /** @type {HTMLInputElement} */ (findElement(".body input"));
    return timeAction(() => Object.assign(input, { value: text }).dispatchEvent(new InputEvent("input", { bubbles: true })));
  }

  /** Times an export until the download starts, or the native window shows the file's path. */
  async function exportFile() {
    const downloadMarker = document.body.appendChild(document.createElement("data"));
    /** @this {HTMLAnchorElement} */
    HTMLAnchorElement.prototype.click = function () {
      downloadMarker.textContent = this.href;
    };
    const previousNotice = findElement("#notice")?.textContent;
    const isSaved = () => downloadMarker.textContent || (findElement("#notice")?.textContent !== previousNotice && findElement("#notice")?.textContent?.includes(".json"));
    const measurement = await timeTap(findButton("Save a file") ?? "", isSaved);
    Reflect.deleteProperty(HTMLAnchorElement.prototype, "click");
    URL.revokeObjectURL(downloadMarker.textContent ?? "");
    downloadMarker.remove();
    return measurement;
  }

  /** Makes the file chooser return a file of `parts`. @param {BlobPart[]} parts */
  function stubFileChooser(parts) {
    const transfer = new DataTransfer();
    transfer.items.add(new File(parts, "save.json"));
    /** @this {HTMLInputElement} */
    HTMLInputElement.prototype.click = function () {
      Object.assign(this, { files: transfer.files }).dispatchEvent(new Event("change"));
    };
  }

  /** Times an import of `parts`. @param {BlobPart[]} parts @param {string} resultSelector */
  async function chooseFile(parts, resultSelector) {
    await timeNavigation('a[href="#/backup"]');
    stubFileChooser(parts);
    return timeTap(findButton("Choose a file") ?? "", createPresenceCheck(resultSelector));
  }

  /** @param {string} records */
  const buildArchive = (records) => `{"format":"pnakotic","version":1,"boxes":{},"games":[{"name":"","updated":1,"records":[${records}]}]}`;

  /** @template {unknown[]} T @param {(...values: T) => Promise<unknown>} feature */
  const runFromHome = (feature) => async (/** @type {T} */ ...args) => {
    await goHome();
    samples = [];
    await feature(...args);
    await goHome();
    return samples;
  };

  return {
    async listGames() {
      await goHome();
      /** @param {string} link @param {Element | null} title */
      const describeGame = (link, title) => ({ id: link.split("/")[1], title: title?.textContent?.split(":")[0] ?? "" });
      const first = describeGame(findElement('.home a[href$="/new"]')?.getAttribute("href") ?? "", findElement(".home section h2"));
      return [first, ...findElements(".home .list a").map((link) => describeGame(link.getAttribute("href") ?? "", link))];
    },

    /** Untimed: a whole practice game, by the main button. */
    playToEnd: runFromHome(async (/** @type {string} */ game) => {
      await openGamePage(game);
      await startPracticeGame();
      while (await waitUntil(createPresenceCheck(`#result, ${PRIMARY_BUTTON}`)).then(() => !findElement("#result"))) await playStep();
      await waitUntilReady();
    }),

    /** Untimed, and stays in the game. @param {string} id */
    openSave: (id) => goHome().then(() => openSave(id)),

    /** Times the pages outside a game. Requires a stored, finished save of `game`. */
    timePages: runFromHome(async (/** @type {string} */ game) => {
      /** @param {string} page */
      const getLinkSelector = (page) => `a[href^="#/${game}/${page}"]`;
      const gamePageTime = await openGamePage(game);
      if (gamePageTime) samples.push(["The game's own page", gamePageTime]);
      await recordSample("History", timeNavigation(getLinkSelector("history"), 'a[href^="#/review/"]')).then(() => goBack());
      if (findElement(getLinkSelector("box"))) await recordSample("My box", timeNavigation(getLinkSelector("box"))).then(() => goBack());
      await recordSample("Reference", timeNavigation(getLinkSelector("rules")));
      const titles = findElements(".list a").map((element) => element.textContent ?? "");
      await recordSample("Reference: search", timeTextInput(titles[Math.floor(Math.random() * titles.length)]));
      await recordSample("Reference: an entry", timeTap(".list a", createPresenceCheck(".reference")));
      await timeTap(".back", createPresenceCheck(".body input")).then(() => goBack());
      await recordSample("New game: the form", timeNavigation(getLinkSelector("new"))).then(() => goBack());
      await recordSample("Practice game", startPracticeGame());
      await recordSample("Main button", playStep());
      await goHome();
      await recordSample("List of saves", openSaves());
      await recordSample("Opening a new save", timeTap('.list a[href^="#/play/"]', isInGame));
    }),

    /** Times every in-game feature of save `id`, which is `tapCount` steps from its end and is restored to there. */
    timeSave: runFromHome(async (/** @type {string} */ id, /** @type {number} */ tapCount) => {
      await recordSample("Opening the save", openSave(id));
      let playedCount = 0;
      for (; playedCount < tapCount && !findElement("#result"); playedCount++) await recordSample("Main button, the last taps", playStep());
      await waitUntilReady();
      const timeUndo = () => recordSample("Undo", timeTap('.bar [aria-label^="Undo"]'));
      await timeUndo();
      await recordSample("Redo", timeTap('.bar [aria-label^="Redo"]'));
      const whyButton = findButton("Why?");
      if (whyButton) await recordSample("Why?", timeNavigation(whyButton)).then(returnToGame);
      while (playedCount-- > 0) await timeUndo();
      for (let index = 0, entryCount = 1; index < entryCount; index++) {
        await recordSample("Menu", timeNavigation(MENU_BUTTON));
        const buttons = findElements(".sheet .tiles button");
        entryCount = buttons.length;
        const [label, iconName, measurement] = [buttons[index].textContent, getIconName(buttons[index]), await timeNavigation(buttons[index])];
        samples.push([findElement(".sheet") ? `Sheet: ${iconName}` : `${label}`, measurement]);
        if (findElement(".timeline")) await recordSample("A step back in the review", timeTap(".timeline button"));
        if (!findElement(".sheet") && findButton("Save a file")) await recordSample("Export", exportFile());
        await returnToGame();
      }
    }),

    timeImport: runFromHome(async (/** @type {string[]} */ lines) => {
      await recordSample("Import: checking", chooseFile([buildArchive(lines.join())], ".changes"));
      // The notice from the previous import may still be shown.
      await waitUntil(() => !findElement("#notice p"));
      await recordSample("Import: storing", timeTap(findButton("Import") ?? "", createPresenceCheck("#notice p")));
    }),

    /** Times a new game with default options, then a practice game's first steps and, if the game has them, its odds. */
    timeFirstSteps: runFromHome(async (/** @type {string} */ game, /** @type {number} */ tapCount) => {
      await openGamePage(game);
      await timeNavigation(`a[href^="#/${game}/new"]`);
      const startButton = findElement(".body button.big:enabled");
      if (startButton) await recordSample("New game: starting it", timeTap(startButton, createPresenceCheck(".game")));
      await goBack();
      await startPracticeGame();
      for (let hasOdds = true; tapCount-- > 0 && !findElement("#result"); ) {
        await recordSample("Main button, the first taps", playStep());
        if (!hasOdds) continue;
        await timeNavigation(MENU_BUTTON);
        const odds = findElements(".sheet .tiles button").find((element) => getIconName(element) === "odds");
        if (odds) await recordSample("Odds, after each of those", timeNavigation(odds));
        hasOdds = Boolean(odds);
        await returnToGame();
      }
    }),

    timePuzzles: runFromHome(async (/** @type {string} */ game) => {
      for (let kindIndex = 0, kindCount = 1; kindIndex < kindCount; kindIndex++) {
        await goHome().then(() => openGamePage(game));
        // The Keeper's puzzles come from its scenario, so the table's own practice game deals them.
        await timeTap(findButton("Tour of the table") ?? PRACTICE_BUTTON, isInGame);
        const puzzles = findButton("Puzzles");
        if (!puzzles) break;
        await timeNavigation(puzzles);
        const largest = findElements(".sheet .choices > button:last-child:not([aria-pressed])");
        kindCount = largest.length;
        await recordSample(`Largest puzzle: ${largest[kindIndex].textContent}`, timeTap(largest[kindIndex], isInGame));
      }
    }),

    /** Times opening the package `base64` up to its preview, then `tapCount` taps of the Keeper's practice game. */
    timeKeeper: runFromHome(async (/** @type {string} */ base64, /** @type {number} */ tapCount) => {
      await openGamePage("mansions-of-madness");
      await timeNavigation('a[href="#/mansions-keeper/new"]', ".preview");
      stubFileChooser([Uint8Array.from(atob(base64), (character) => character.charCodeAt(0))]);
      const isOpen = () => findButton("Our scenario")?.getAttribute("aria-pressed") === "false";
      await recordSample("Opening a 1 MB package, ms", timeTap(findButton("Open a .valkyrie file") ?? "", isOpen));
      await timeTap(findButton("Our scenario") ?? "", () => !isOpen());
      await goBack();
      await startPracticeGame();
      while (tapCount-- > 0 && !findElement("#result")) await recordSample("Main button, ms", playStep());
    }),

    timeExportAll: runFromHome(() => timeNavigation('a[href="#/backup"]').then(() => recordSample("Export of everything", exportFile()))),

    timeRejectedImports: runFromHome(async (/** @type {string} */ startRecord) => {
      await recordSample("Refusing a foreign file, ms", chooseFile(["{}"], ".error")).then(goHome);
      await recordSample("Refusing a game of 200,000 records, ms", chooseFile([buildArchive(startRecord + ',"undo"'.repeat(2e5))], ".error")).then(goHome);
      await recordSample("Refusing a file of 135 MB, ms", chooseFile(Array(135).fill(new Blob([" ".repeat(1e6)])), ".error"));
    }),

    /** Requires animations to be enabled. */
    measureWheelFrameRate: runFromHome(async (/** @type {number} */ spinCount) => {
      const waitForFrame = () => /** @type {Promise<number>} */ (new Promise(requestAnimationFrame));
      await startPracticeGame();
      while (samples.length < spinCount && !findElement("#result")) {
        await playStep();
        const frames = [];
        while (findElement(".spinning")) frames.push(await waitForFrame());
        if (frames.length > 1) samples.push(["The wheel, frames a second", ((frames.length - 1) * 1000) / (frames[frames.length - 1] - frames[0])]);
      }
    }),
  };
}
