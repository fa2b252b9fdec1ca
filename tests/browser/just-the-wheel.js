// Helpers that play an evening of "Just the wheel" in either language.
import { expect, navigateTo, tapControl, waitUntilReady } from "./support.js";

/** Matches the name of a "Track was full" control. */
export const TRACK_WAS_FULL = /^(Track was full|Tor był pełny)$/;

/** Simulates a player at a made-up table, and counts the taps in `tapCount`. */
export class GuidedPlayer {
  tapCount = 0;

  /** `random` returns numbers in [0, 1), which decide what the table holds. */
  constructor(page, random) {
    this.page = page;
    this.random = random;
  }

  /** Taps `target`, a control name or a locator, and waits for any sheet that it closes. */
  async tap(target) {
    this.tapCount++;
    if (typeof target === "string" || target instanceof RegExp) await tapControl(this.page, target);
    else await waitUntilReady(this.page).then(() => target.click());
  }

  /** Taps `#primary`, or a control in the open sheet that closes it. */
  async submit(target = this.page.locator("#primary")) {
    await this.tap(target);
    await expect(this.page.locator(".sheet")).toHaveCount(0);
    await waitUntilReady(this.page);
  }

  /** Taps a random one of the first `limit` elements that match `selector`. */
  async tapAny(selector, limit = Infinity) {
    const options = this.page.locator(selector);
    await this.tap(options.nth(Math.floor(this.random() * Math.min(limit, await options.count()))));
  }

  /** Opens a new evening with `seed`. The taps are not counted. */
  async openEvening(seed) {
    await navigateTo(this.page, "/just-the-wheel/new");
    await this.page.locator(".text input").fill(seed);
    await this.page.locator(".big").click();
    await waitUntilReady(this.page);
  }

  /** Chooses `oldOne` in the third town, after tapping each control named in `choices`. */
  async chooseOldOne(oldOne, choices = []) {
    for (const name of [oldOne, ...choices]) await this.tap(name);
    await this.submit(this.page.locator(".town-picker > button").nth(2));
  }

  /** Adds the suggested assistant in the second town. */
  async addAssistant() {
    await this.tap(/^(Add assistant|Dodaj asystenta)$/);
    await this.submit(this.page.locator(".town-picker > button").nth(1));
  }

  /** Answers the question on screen. Returns false if there is none. */
  async answerQuestion({ shamblerCount = Math.floor(this.random() * 3), canPay = this.random() < 0.4 } = {}) {
    const { page } = this;
    await waitUntilReady(page);
    const isShown = async (selector) => (await page.locator(selector).count()) > 0;
    if (await isShown(".tools, #result")) return false;
    if (await isShown(".dice-options")) await this.tap(page.locator(".dice-options > button").first());
    else if (await isShown(".sets")) await this.tapAny(".sets > button");
    else if (await isShown(".ask use[href='#tec-shambler-fear']:not(h2 *)")) {
      for (let index = 0; index < shamblerCount; index++) await this.tapAny(".ask .choices > button");
      await this.submit();
    } else if (canPay && (await isShown(".ask .sequence"))) {
      for (let index = 0; index < 2; index++) await this.tapAny(".ask .choices > button");
      await this.tapAny(".page-rest > button[aria-label]");
    } else if (await isShown(".ask .tray")) {
      for (let index = 0; index < 5; index++) await this.tapAny(".keypad > button", index < 3 ? 5 : 2);
      await this.submit();
    } else if (await isShown(".keypad")) await this.tapAny(".keypad > button", 3);
    else {
      // A mat or the portals need a sequence of values.
      for (let index = 0; index < 3 && (await page.locator("#primary").isDisabled()); index++) {
        for (let count = 0; count < 3; count++) await this.tap(page.locator(".sequence .choices > button").first());
      }
      await this.submit();
    }
    return true;
  }

  /** Answers questions until the turn is over, calling `beforeAnswer` on every screen, including the last. */
  async answerQuestions(beforeAnswer = async () => {}, table = undefined) {
    do await waitUntilReady(this.page).then(beforeAnswer);
    while (await this.answerQuestion(table));
  }
}
