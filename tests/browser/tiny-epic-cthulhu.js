// Helpers that start a game of Tiny Epic Cthulhu and enter component values.
import { expect, getControl, navigateTo, tapControl, waitUntilReady } from "./support.js";

/** An exported file in save format 1. */
export const FIXTURE_PATH = "tests/saves/fixtures/version-1.json";

/** Starts a game with `seed`, after tapping each set-up control named in `choices`. */
export async function startGame(page, seed, choices = []) {
  await navigateTo(page, "/tiny-epic-cthulhu/new");
  for (const choice of choices) await tapControl(page, choice);
  await page.locator(".text input").fill(seed);
  await page.locator(".big").click();
  await waitUntilReady(page);
}

/** Like `startGame`, with the practice box selected. */
export const startPracticeGame = (page, seed, choices = []) => startGame(page, seed, [/^(Practice box|Pudełko próbne)/, ...choices]);

/** Simulates a player who enters the values of a made-up box, and counts the taps in `tapCount`. */
export class BoxOwner {
  tapCount = 0;
  townCount = 0;
  pageCardCount = 0;

  constructor(page) {
    this.page = page;
  }

  /** Taps `target`, a control name or a locator. */
  async tap(target) {
    this.tapCount++;
    await (typeof target === "string" || target instanceof RegExp ? tapControl(this.page, target) : target.click());
  }

  /** Taps the options at `indices` in the fieldset whose legend contains `legend`. */
  async pickOptions(legend, ...indices) {
    const field = this.page.locator("fieldset", { has: this.page.locator("legend", { hasText: legend }) });
    for (const index of indices) await this.tap(field.locator(".choices > button").nth(index));
  }

  /** Fills in the open component form with made-up values and submits it. */
  async fillForm() {
    const { page } = this;
    const legends = (await page.locator("legend").allTextContents()).join("|");
    const isIncomplete = !(await page.locator(".big").isEnabled());
    if (legends.includes("Edge 1")) for (const edge of [1, 2, 3, 4, 5]) await this.pickOptions(`Edge ${edge}`, edge, (edge + 2) % 6, (edge + 3) % 6);
    if (legends.includes("six faces")) await this.pickOptions("six faces", 0, 0, 1, 1, 2, 2);
    if (legends.includes("Delirium track") && isIncomplete) await this.pickOptions("Delirium track", 0, 1, 2, 3);
    if (legends.includes("portals’ colours") && isIncomplete) await this.pickOptions("portals’ colours", 1, 0, 0);
    if (legends.includes("touches the wheel") && isIncomplete) {
      const townIndex = this.townCount++;
      await this.pickOptions("touches the wheel", townIndex % 3, (townIndex + 1) % 3, (townIndex + 2) % 3);
    }
    for (let townIndex = 0; townIndex < (await page.locator(".edge-entry").count()); townIndex++) {
      await this.pickOptions(`Town ${townIndex + 1}`, townIndex % 3, (townIndex + 1) % 3, (townIndex + 2) % 3);
    }
    if (await getControl(page, "Enter its action now").count()) await this.tap("Enter its action now");
    if (await getControl(page, "Spend tentacles").count()) {
      await this.tap("Spend tentacles");
      await this.tap("Move tentacles");
      await this.pickOptions("How many", 1);
      await this.pickOptions("To", 0);
    }
    if (legends.includes("Page numbers")) {
      const cardIndex = this.pageCardCount++;
      await this.pickOptions("Rune", cardIndex % 3);
      await this.pickOptions("Cost", Math.floor(cardIndex / 15), (cardIndex + 1) % 3);
      await this.pickOptions("Page numbers", cardIndex % 5, (cardIndex + 1) % 5, (cardIndex + 3) % 5);
    }
    await expect(page.locator(".big")).toBeEnabled();
    await this.tap(page.locator(".big"));
  }

  /** Answers value prompts until none is shown. Returns their headings. */
  async answerPrompts() {
    const questions = [];
    for (;;) {
      await waitUntilReady(this.page);
      const question = this.page.locator(".turn > .contents > .body > h2");
      if (!(await question.count())) return questions;
      questions.push(await question.textContent());
      if (await this.page.locator("#primary").count()) await this.fillForm();
      else await this.tap(this.page.locator("button.large").nth(2));
    }
  }
}

/** Enters every component in "My box", starting from the home screen. Returns the tap count. */
export async function enterBox(page) {
  const owner = new BoxOwner(page);
  await owner.tap("My box");
  await owner.tap(/^Enter what is missing/);
  for (let remainingCount = 67; remainingCount > 0; remainingCount--) {
    await expect(page.locator("h1")).toContainText(`· ${remainingCount} to go`);
    await owner.fillForm();
  }
  await owner.tap("Close");
  await expect(page.locator(".meter")).toContainText("68 / 68");
  await tapControl(page, "Back");
  return owner.tapCount;
}
