// In-page timing. `createProbe` is serialized into the page, so it must not reference anything outside its body.

/** @typedef {ReturnType<typeof createProbe>} Probe */

/** Returns functions that query the page and time actions up to the next paint. All times are in milliseconds. */
export function createProbe() {
  const TIMEOUT_MS = 45_000;

  /** @param {string} selector @returns {HTMLElement | null} */
  const findElement = (selector) => document.querySelector(selector);
  /** @param {string} selector @returns {HTMLElement[]} */
  const findElements = (selector) => [...document.querySelectorAll(selector)].filter((element) => element instanceof HTMLElement);
  /** @param {number} duration */
  const sleep = (duration) => new Promise((resolve) => setTimeout(resolve, duration));

  /** Resolves at the first DOM mutation after which `condition` is truthy. @param {() => unknown} condition @param {boolean} includeAttributes @returns {Promise<void>} */
  const waitForMutation = (condition, includeAttributes) =>
    new Promise((resolve, reject) => {
      const timeoutId = setTimeout(() => reject(new Error(`timed out after ${TIMEOUT_MS} ms waiting for ${condition}; page text: ${document.body.innerText.replace(/\s+/g, " ").slice(0, 200)}`)), TIMEOUT_MS);
      new MutationObserver((_, observer) => {
        if (!condition()) return;
        observer.disconnect();
        clearTimeout(timeoutId);
        resolve();
      }).observe(document, { childList: true, subtree: true, characterData: true, attributes: includeAttributes });
    });

  /** @param {() => unknown} condition */
  const waitUntil = async (condition) => void (condition() || (await waitForMutation(condition, true)));

  /**
   * Resolves with the time at which the current DOM was painted. The native page changes inside an animation frame, so
   * requesting one would add a frame there; a new ResizeObserver fires in the current frame.
   * @returns {Promise<number>}
   */
  const waitForPaint = () =>
    new Promise((resolve) => {
      const afterFrame = new MessageChannel();
      afterFrame.port1.onmessage = () => resolve(performance.now());
      const observer = new ResizeObserver(() => (observer.disconnect(), afterFrame.port2.postMessage(0)));
      observer.observe(document.documentElement);
    });

  /** Returns the time from `action` to the paint of the first content change that satisfies `isComplete`. @param {() => void} action @param {() => unknown} isComplete */
  async function timeAction(action, isComplete = () => true) {
    // Lets the previous tap's work finish, and randomizes the phase relative to the display refresh.
    await sleep(20 + 17 * Math.random());
    const [paintTime, startTime] = [waitForMutation(isComplete, false).then(waitForPaint), performance.now()];
    action();
    return (await paintTime) - startTime;
  }

  /** @param {string | HTMLElement} target @param {() => unknown} [isComplete] */
  async function timeTap(target, isComplete) {
    const resolveTarget = () => (typeof target === "string" ? findElement(target) : target);
    await waitUntil(resolveTarget);
    return timeAction(() => resolveTarget()?.click(), isComplete);
  }

  /** Taps `firstTapSelector` once it has been painted. The times are since navigation. @param {string} firstTapSelector @param {string} readySelector */
  async function timeStartup(firstTapSelector, readySelector) {
    await waitUntil(() => findElement(firstTapSelector));
    const homePaintTime = await waitForPaint();
    // The prerendered element may have been removed before the app rendered its replacement.
    await waitUntil(() => findElement(firstTapSelector));
    findElement(firstTapSelector)?.click();
    await waitUntil(() => findElement(readySelector));
    const gamePaintTime = await waitForPaint();
    const firstPaint = performance.getEntriesByName("first-contentful-paint")[0]?.startTime ?? 0;
    const resources = performance.getEntries().filter((entry) => entry instanceof PerformanceResourceTiming);
    const transferredBytes = resources.filter((entry) => entry.responseEnd <= gamePaintTime).reduce((sum, entry) => sum + entry.transferSize, 0);
    return { homePaintTime: Math.max(homePaintTime, firstPaint), gamePaintTime, transferredBytes, timeOrigin: performance.timeOrigin };
  }

  return { findElement, findElements, sleep, waitUntil, timeAction, timeTap, timeStartup };
}
