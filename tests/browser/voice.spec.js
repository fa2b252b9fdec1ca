// The optional voice, against a mock of the browser's speech synthesis.
import { expect, getControl, navigateTo, playStep, tapControl, test, waitUntilReady } from "./support.js";

const REMOTE_VOICES = [{ lang: "en-GB", localService: false, default: true }, { lang: "pl-PL", localService: false }];
const LOCAL_VOICES = [{ lang: "en-US", localService: true }, { lang: "pl_PL", localService: true }];

/** Reloads with a mock that lists `voices` only after a delay, and that records each call in `window.speechCalls`. */
async function mockSpeech(page, voices) {
  await page.context().addInitScript((voices) => {
    window.speechCalls = [];
    let loadedVoices = [];
    const synthesis = Object.assign(new EventTarget(), {
      getVoices() {
        if (loadedVoices !== voices) setTimeout(() => ((loadedVoices = voices), synthesis.dispatchEvent(new Event("voiceschanged"))), 50);
        return loadedVoices;
      },
      speak: ({ text, voice }) => window.speechCalls.push({ text, voice, isLocked: document.querySelector("#primary")?.disabled }),
      cancel: () => window.speechCalls.push("cancel"),
    });
    Object.defineProperty(window, "speechSynthesis", { value: synthesis });
    window.SpeechSynthesisUtterance = function (text) {
      this.text = text;
    };
  }, voices);
  await page.reload();
}

const getCalls = (page) => page.evaluate(() => window.speechCalls);
const getUtterances = async (page) => (await getCalls(page)).filter((call) => call !== "cancel");

async function playPracticeStep(page, practiceLabel) {
  await navigateTo(page, "/");
  await tapControl(page, practiceLabel);
  await playStep(page);
  await waitUntilReady(page);
}

for (const [locale, switchLabel, practiceLabel, voice] of [["en-GB", "Read results aloud", "Practice game", LOCAL_VOICES[0]], ["pl-PL", "Czytaj wyniki na głos", "Gra próbna", LOCAL_VOICES[1]]]) {
  test.describe(locale, () => {
    test.use({ locale, contextOptions: { reducedMotion: "no-preference" } });

    test("once switched on, a local voice reads each result after the spin, until the next step", async ({ page }) => {
      await mockSpeech(page, [...REMOTE_VOICES, ...LOCAL_VOICES]);
      await playPracticeStep(page, practiceLabel);
      expect(await getCalls(page)).toEqual([]);
      await navigateTo(page, "/settings");
      await tapControl(page, switchLabel);
      await playPracticeStep(page, practiceLabel);
      for (const expectedCount of [1, 2]) {
        const text = await page.locator(".turn > [role=status]").textContent();
        await expect.poll(() => getUtterances(page)).toHaveLength(expectedCount);
        expect((await getCalls(page)).at(-1)).toEqual({ text, voice, isLocked: false });
        const callCount = (await getCalls(page)).length;
        await playStep(page);
        await waitUntilReady(page);
        expect((await getCalls(page))[callCount]).toBe("cancel");
      }
      await expect.poll(() => getUtterances(page)).toHaveLength(3);
      await navigateTo(page, "/");
      await expect.poll(async () => (await getCalls(page)).at(-1)).toBe("cancel");
    });
  });
}

test("with only online voices, Settings says so and nothing is spoken", async ({ page }) => {
  await mockSpeech(page, [...REMOTE_VOICES, LOCAL_VOICES[1]]);
  await navigateTo(page, "/settings");
  await expect(getControl(page, "Read results aloud")).toHaveAttribute("aria-pressed", "false");
  await expect(page.locator("main")).toContainText("no English voice");
  await tapControl(page, "Read results aloud");
  await playPracticeStep(page, "Practice game");
  // Longer than the wait for the list of voices.
  await page.waitForTimeout(1700);
  expect(await getUtterances(page)).toEqual([]);
});
