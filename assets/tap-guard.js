// Keeps the second tap of a double tap from activating a control that the first one revealed. Shared by the web app and
// the native web views.
//
// For GUARD_MS after a tap, a transparent shield covers the part within GUARD_RADIUS_PX of each control that has appeared,
// moved there or changed its meaning since. A shield affects only hit testing, so the keyboard, screen readers and
// `click()` are unaffected, pointer handlers are covered, and browser automation waits for its removal.

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ element: Element, identity: string, bounds: DOMRect }} Control */

(() => {
  const GUARD_MS = 300;
  const GUARD_RADIUS_PX = 44;
  /** The longest time for which a press that began within GUARD_MS keeps the shields. */
  const MAX_PRESS_MS = 500;
  /** An upper bound on the time from `pointerup` to its `click`. */
  const CLICK_DELAY_MS = 50;
  /** The distance inside a control's bounds at which it is hit-tested, which clears its rounded corners. */
  const INSET_PX = 4;
  const CONTROL_SELECTOR = "button, a, input, .scrim";

  /** The last accepted tap, with the controls that were around it. @type {Point & { controls: Control[], targetIdentity?: string } | undefined} */
  let lastTap;
  /** @type {HTMLElement[]} */
  let shields = [];
  let wasPrimaryTapped = false;
  let isPressed = false;
  let isExpired = false;
  let timeoutId = 0;
  const observer = new MutationObserver(updateShields);

  /** Removes each number from `text`, with the plural ending of the word after it. @param {string | null | undefined} text */
  const stripCounts = (text) => (text ?? "").replace(/\d+(\s*\p{L}{0,2})\p{L}*/gu, "$1").trim();

  /** Returns the text of `node` outside `small` elements, which hold state. @param {Node} node @returns {string} */
  function getMainText(node) {
    if (node instanceof Text) return node.data;
    return node.nodeName === "SMALL" ? "" : [...node.childNodes].map(getMainText).join("");
  }

  /** Returns the words on `control`, or else its icon, or else its number. @param {Element} control */
  function getLabel(control) {
    const text = getMainText(control);
    return /\p{L}/u.test(text) ? stripCounts(text) : (control.querySelector("use")?.getAttribute("href") ?? text);
  }

  /** Returns what `container` says about its controls: the title of a screen, question or group, or a list row's subject. @param {Element} container */
  function getTitle(container) {
    if (container.matches("li")) return container.querySelector("a")?.hash ?? container.querySelector(".entry")?.textContent;
    // The top bar's title applies to the turn screen, but not to Undo.
    if (container.matches(".game")) return "game";
    const heading = container.matches(".turn") ? document.querySelector(".game h1 > span") : container.querySelector(":scope > :is(legend, h2), :scope > .bar > :is(h1, h2)");
    return stripCounts(container.getAttribute("aria-label") ?? heading?.textContent);
  }

  /** Returns a string that is equal for controls of equal meaning, even if the element was re-created or reused. @param {Element} control */
  function describeControl(control) {
    // The main button's label follows what is entered beside it, so only a tap on the button itself changes its meaning.
    if (control.id === "primary" && !wasPrimaryTapped) return control.id;
    /** @type {(string | null | undefined)[]} */
    const parts = [control.localName, control.getAttribute("href"), getLabel(control)];
    for (let container = control.parentElement; container; container = container.parentElement) {
      if (container.matches("li, fieldset, section, [role=group], .question, .body, .turn, .game, .sheet, .page")) parts.push(getTitle(container));
    }
    return parts.join("\n");
  }

  /** Returns the bounds of `control`. Those of the scrim exclude the sheet if that spans the column `x`. @param {Element} control @param {number} x */
  function getBounds(control, x) {
    const bounds = control.getBoundingClientRect();
    const sheet = control.matches(".scrim") ? document.querySelector(".sheet")?.getBoundingClientRect() : undefined;
    if (sheet && x >= sheet.left && x <= sheet.right) bounds.height = sheet.top - bounds.top;
    return bounds;
  }

  /** Returns the point nearest to `point` that is at least `inset` inside `bounds`. @param {Point} point @param {DOMRect} bounds @returns {Point} */
  const clampPoint = ({ x, y }, { left, right, top, bottom }, inset = 0) => ({
    x: Math.min(Math.max(x, left + inset), right - inset),
    y: Math.min(Math.max(y, top + inset), bottom - inset),
  });

  /** @param {Point} point @param {DOMRect} bounds */
  function getDistance(point, bounds) {
    const { x, y } = clampPoint(point, bounds);
    return Math.hypot(x - point.x, y - point.y);
  }

  /** Returns the unobscured controls within GUARD_RADIUS_PX of `point`. @param {Point} point @returns {Control[]} */
  function findControlsNear(point) {
    const elements = [...document.querySelectorAll(CONTROL_SELECTOR)].filter((element) => !element.closest("[inert]"));
    return elements.flatMap((element) => {
      const bounds = getBounds(element, point.x);
      if (getDistance(point, bounds) > GUARD_RADIUS_PX) return [];
      const { x, y } = clampPoint(point, bounds, INSET_PX);
      if (!element.contains(document.elementFromPoint(x, y))) return [];
      // The count tells a removed row from an identical one that has taken its position.
      const [label, description] = [getLabel(element), describeControl(element)];
      const duplicateCount = elements.filter((other) => getLabel(other) === label && describeControl(other) === description).length;
      return [{ element, identity: `${description}\n${duplicateCount}`, bounds }];
    });
  }

  /** @param {DOMRect} bounds @param {Point} center */
  function createShield({ left, top, width, height }, center) {
    const shield = Object.assign(document.createElement("div"), { className: "tap-shield" });
    shield.style.cssText = `position: fixed; z-index: 9; left: ${left}px; top: ${top}px; width: ${width}px; height: ${height}px; touch-action: manipulation;
      clip-path: circle(${GUARD_RADIUS_PX}px at ${center.x - left}px ${center.y - top}px)`;
    // This keeps the focus, and makes the shield a tap target, which touch adjustment does not trade for a nearby control.
    shield.onmousedown = (event) => event.preventDefault();
    return shield;
  }

  function removeShields() {
    for (const shield of shields.splice(0)) shield.remove();
  }

  /** Runs after every change, since a render can come late: natively, after a storage read, or after Back. */
  function updateShields() {
    const tap = lastTap;
    if (!tap) return;
    removeShields();
    /** @param {Control} control */
    const isChanged = ({ identity, bounds }) =>
      identity !== tap.targetIdentity && !tap.controls.some((previous) => previous.identity === identity && getDistance(clampPoint(tap, bounds), previous.bounds) <= INSET_PX);
    shields = findControlsNear(tap).filter(isChanged).map(({ bounds }) => createShield(bounds, tap));
    // Outside the body, so that the observer does not report them.
    document.documentElement.append(...shields);
  }

  /** Replaces the pending timeout. @param {() => void} callback @param {number} delayMs */
  function restartTimeout(callback, delayMs) {
    clearTimeout(timeoutId);
    timeoutId = window.setTimeout(callback, delayMs);
  }

  function stopGuard() {
    lastTap = undefined;
    isExpired = false;
    observer.disconnect();
    removeShields();
  }

  /** A touch is hit-tested again on release, so the shields outlast a press that is in progress. */
  function expireGuard() {
    isExpired = true;
    if (isPressed) restartTimeout(stopGuard, MAX_PRESS_MS);
    else stopGuard();
  }

  /** @param {MouseEvent} event */
  function handleClick(event) {
    // `detail` is 0 for keyboard activation.
    if (!event.isTrusted || event.detail === 0 || !(event.target instanceof Element)) return;
    // A mouse click targets the root if a shield was under only one of the press and the release.
    if (event.target.matches(".tap-shield, :root")) return;
    stopGuard();
    const point = { x: event.clientX, y: event.clientY };
    const target = event.target.closest(CONTROL_SELECTOR);
    wasPrimaryTapped = target?.id === "primary";
    const controls = findControlsNear(point);
    lastTap = { ...point, controls, targetIdentity: controls.find(({ element }) => element === target)?.identity };
    observer.observe(document.body, { subtree: true, childList: true, characterData: true, attributeFilter: ["class", "href", "inert"] });
    restartTimeout(expireGuard, GUARD_MS);
  }

  function handleRelease() {
    isPressed = false;
    if (isExpired) restartTimeout(stopGuard, CLICK_DELAY_MS);
  }

  addEventListener("click", handleClick, true);
  addEventListener("pointerdown", () => (isPressed = true), true);
  addEventListener("pointerup", handleRelease, true);
  addEventListener("pointercancel", handleRelease, true);
  addEventListener("scroll", updateShields, true);
})();
