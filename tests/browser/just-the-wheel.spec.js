// "Just the wheel": the tap budgets from an empty profile, the guide's screens, and the wheel, bag and dice alone.
import { GuidedPlayer, TRACK_WAS_FULL } from "./just-the-wheel.js";
import {
  closeSheet, createSeededRandom, expect, expectAccessible, expectFitsViewport, expectRepeatable, getControl, getGameId, getScreenText,
  navigateTo, openSheet, playStep, shortenTimeouts, tapControl, test as base, waitUntilReady,
} from "./support.js";

const SHORT_VIEWPORT = { width: 360, height: 560 };
const OLD_ONES = ["Nyarlathotep", "Yog-Sothoth", "Yig", "Cthulhu"];

const test = base.extend({ player: ({ page }, use) => use(new GuidedPlayer(page, createSeededRandom(7))) });

const getSteps = (page) => page.locator("#moves > li");

/** Asserts that no element that matches `selector` scrolls. */
async function expectNoScrolling(page, selector) {
  await expect(page.locator(selector).first()).toBeVisible();
  const listScrolling = (elements) => elements.filter((element) => element.scrollHeight > element.clientHeight + 1).map((element) => element.textContent);
  expect(await page.locator(selector).evaluateAll(listScrolling)).toEqual([]);
}

/** Taps `name`, then `option` in the sheet that it opens. */
async function pickInSheet(player, name, option) {
  await player.tap(name);
  await player.submit(option);
}

test.describe("from an empty profile", () => {
  test("five taps reach a first spin with instructions, with a difficulty chosen", async ({ page, player }) => {
    await player.tap("Just the wheel");
    await player.chooseOldOne("Yig", ["Hard"]);
    await player.submit();
    await expect(getSteps(page).locator(".badge")).toHaveText(["A", "B", "C", "D"]);
    expect(player.tapCount).toBe(5);
    await expectRepeatable(page);
  });

  test("thirteen taps reach the end of an assistant's first turn, and one tells of the player's own", async ({ page, player }) => {
    await player.tap("Just the wheel");
    await player.chooseOldOne("Nyarlathotep");
    await player.addAssistant();
    await player.submit();
    await player.answerQuestions(undefined, { shamblerCount: 1, canPay: true });
    await expect(page.locator("#moves")).toContainText(/It collects.*It takes the page.*completed row or column.*face down.*It rolls against/s);
    expect(player.tapCount).toBe(13);

    await player.submit();
    await player.answerQuestions();
    await expect(page.locator("h1")).toContainText("Your turn");
    player.tapCount = 0;
    await player.submit("Done");
    await expect(page.locator("h1")).toContainText("The Priest’s turn");
    expect(player.tapCount).toBe(1);
  });

  test("a power is spelled out when it fires, and is otherwise one tap away", async ({ page, player }) => {
    await shortenTimeouts(page);
    await player.tap("Just the wheel");
    await player.chooseOldOne("Yog-Sothoth");
    player.tapCount = 0;
    await player.tap(/Yog-Sothoth Town 3/);
    await expect(page.locator(".sheet")).toContainText(/loses a page with a matching rune.*In reach now: towns 2, 3, 4/s);
    expect(player.tapCount).toBe(1);
    await closeSheet(page);
    do await player.submit().then(() => player.answerQuestions());
    while (!(await getSteps(page).first().textContent()).includes("Power of"));
    await expect(getSteps(page).first()).toContainText(/Power of (\w+): towns \d, \d, \d\. Everyone there loses a page with a \1 rune/);
  });

  test("copying a wheel of fifteen symbols and its towns takes 22 taps", async ({ page, player }) => {
    await tapControl(page, "Just the wheel");
    await player.tap("Use my wheel");
    await expectAccessible(page);
    for (let index = 0; index < 15; index++) await player.tap("extra draw");
    for (let index = 0; index < 5; index++) await player.tap("rage, greed, fear");
    await player.submit();
    await expect(page.locator(".reading")).toContainText(/Front: \d, extra draw/);
    expect(player.tapCount).toBe(22);
  });
});

test("with no Old One it spins, draws and rolls, and is saved and undoable", async ({ page }) => {
  await page.setViewportSize(SHORT_VIEWPORT);
  await shortenTimeouts(page);
  const chaosCount = page.locator(".site", { has: getControl(page, "Into the bag: chaos") });
  await tapControl(page, "Just the wheel");
  await playStep(page);
  await expect(page.locator(".reading")).toContainText(/Front: \d.*Tail: \d/);
  for (let index = 0; index < 30; index++) await page.getByRole("button", { name: "Draw", exact: true }).click();
  await tapControl(page, "Into the bag: chaos");
  await expect(chaosCount).toHaveText("1");
  await tapControl(page, "Roll 3 dice");
  await tapControl(page, "0, 0, 1, 1, 2, 2");
  await expect(page.locator(".outcomes .icon")).toHaveCount(33);
  await expect(page.locator(".outcomes .icon").last()).toBeInViewport({ ratio: 1 });
  await expectFitsViewport(page);
  await expectAccessible(page);
  const text = await getScreenText(page);
  await page.reload();
  expect(await getScreenText(page)).toBe(text);
  for (let index = 0; index < 3; index++) await tapControl(page, /^Undo/);
  await expect(chaosCount).toHaveText("0");
});

test("nothing shows the outcome until the pointer lands", async ({ page, player }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await player.openEvening("land");
  await player.chooseOldOne("Yig");
  await player.submit();
  const keptText = await page.locator(".kept-board").innerText();
  const spinningScreen = page.waitForFunction(() => {
    const screen = document.querySelector(".spinning");
    return screen && [screen.querySelector(".kept-board").innerText, screen.querySelector(".guide-panel").innerText];
  });
  await page.click("#primary");
  expect(await (await spinningScreen).jsonValue()).toEqual([keptText, "The wheel turns…"]);
  await expect(getSteps(page).first()).toBeVisible();
});

test("a real spin with the real bag, a full track, and what Undo takes back", async ({ page, player }) => {
  await player.openEvening("real");
  await player.chooseOldOne("Yig", ["Use the real bag"]);
  await openSheet(page, "chance");
  await player.tap("Use the real wheel");
  await closeSheet(page);
  await openSheet(page, "towns");
  await page.getByLabel("Town 3").fill("Docks");
  await player.submit("Save the names");
  await player.submit();
  for (const name of ["Town 1", "chaos", "Town 4, greed", "rage", "eldritch", "fear"]) await player.tap(name);
  await expect(getSteps(page)).toHaveText([/chaos tentacle from the supply/, /Town 1.*energy track/, /Town 4.*If none is left/, /Yig.*Town 4/]);
  await expect(page.getByRole("button", { name: TRACK_WAS_FULL })).toHaveCount(3);
  await player.tap(TRACK_WAS_FULL);
  await expect(getSteps(page).nth(1)).toContainText(/Cursed\..*Power of rage: Town 2, Docks, Town 4\./);
  await expectAccessible(page);
  await player.tap(/^Undo/);
  await expect(getSteps(page)).toHaveText([/Cursed\./]);
  await expect(page.locator(".take-back")).toContainText("Reverse these, last first.");
  await player.tap("Put back");
  await expect(getSteps(page)).toHaveCount(4);
});

test("a player's turn keeps the bag right, through phase 2 to a win in History", async ({ page, player }) => {
  await shortenTimeouts(page);
  const getBagCount = async () => Number((await getControl(page, /^Bag/).textContent()).match(/\d+/)[0]);
  await player.openEvening("own");
  await player.chooseOldOne("Cthulhu");
  await player.submit();
  await player.answerQuestions();
  const bagCount = await getBagCount();
  await player.tap("Draw");
  await expect.poll(getBagCount).toBe(bagCount - 1);
  await player.tap(/^Correct Energy/);
  while (await getControl(page, "Energy: one more").isEnabled()) await player.tap("Energy: one more");
  await player.tap("Close");
  await pickInSheet(player, "Cursed", "The energy track");
  for (const count of ["3", "0", "4", "1", "0"]) await player.tap(count);
  await player.submit("Put 8 into the bag");
  expect(await getBagCount()).toBe(bagCount - 1 + 8 + 3);
  await expect(getControl(page, /^Correct Strength/)).toContainText("1/8");
  await player.tap("Phase 2");
  await player.submit("The discard mat is empty");
  await expect(getSteps(page)).toHaveText([/seal portals in the Old One’s town instead of translating/]);
  await player.tap("Reminders");
  await expect(page.locator(".reminder-card")).toContainText("Seal at the Old One");
  await expect(page.locator(".reminder-card")).not.toContainText(/translate|reveal/i);
  await closeSheet(page);
  for (const colour of ["fear", "rage", "greed"]) {
    for (const side of ["left", "right"]) await pickInSheet(player, "Sealed", `${side} ${colour} location`);
  }
  await expect(page.locator("#result")).toContainText("Victory");
  await navigateTo(page, "/tiny-epic-cthulhu/history");
  await expect(page.locator(".entry").first()).toContainText(/Victory.*Just the wheel · Cthulhu/);
});

test("spending an assistant's tentacle, or buying it an action, takes two taps", async ({ page, player }) => {
  await shortenTimeouts(page);
  await player.openEvening("help");
  await player.chooseOldOne("Nyarlathotep");
  await player.addAssistant();
  for (let turn = 0; turn < 2; turn++) await player.submit().then(() => player.answerQuestions(undefined, { shamblerCount: 0, canPay: false }));
  player.tapCount = 0;
  await pickInSheet(player, /^Priest/, page.locator("button[aria-label^='Spend its']:not([aria-disabled])"));
  await expect(getSteps(page)).toHaveText([/It pays.*discard mat/]);
  await pickInSheet(player, /^Priest/, /^Move to/);
  await expect(getSteps(page)).toHaveText([/It pays.*supply/, /Town \d/]);
  expect(player.tapCount).toBe(4);
});

test("the home screen resumes the evening in progress", async ({ page, player }) => {
  await player.tap("Just the wheel");
  await player.chooseOldOne("Yig");
  const gameId = getGameId(page);
  await player.tap("Back");
  await page.reload();
  await player.tap("Just the wheel");
  await waitUntilReady(page);
  expect(getGameId(page)).toBe(gameId);
  for (const name of ["Back", "Start anew"]) await player.tap(name);
  await expect(getControl(page, "Nyarlathotep")).toBeVisible();
  expect(getGameId(page)).not.toBe(gameId);
});

test.describe("at 360×560 in Polish", () => {
  test.use({ locale: "pl-PL", viewport: SHORT_VIEWPORT });

  test("the home screen and each reminder card need no scrolling", async ({ page }) => {
    await expectNoScrolling(page, ".home");
    await tapControl(page, "Ściąga");
    for (const name of [...OLD_ONES, "Faza 2", ...OLD_ONES]) {
      await tapControl(page, name);
      await expectNoScrolling(page, ".body");
    }
    await expectAccessible(page);
    for (const name of ["Wstecz", "Samo koło", "Yig", "Karta 1"]) await tapControl(page, name);
    await expect(page.locator(".sheet")).toHaveCount(0);
    await tapControl(page, "Wstecz");
    await expect(page.locator(".resume")).toBeVisible();
    await expectNoScrolling(page, ".home");
    await expectAccessible(page);
  });

  test("turns with two assistants fit, and every sheet is accessible", async ({ page, player }) => {
    await shortenTimeouts(page);
    await player.openEvening("fit");
    await player.chooseOldOne("Nyarlathotep");
    await player.addAssistant();
    await openSheet(page, "new-assistant").then(() => expectAccessible(page)).then(() => closeSheet(page));
    await player.addAssistant();
    for (let turn = 0; turn < 6; turn++) {
      await player.submit();
      await player.answerQuestions(async () => {
        await expectFitsViewport(page);
        // A curse adds lines, and the list then scrolls by itself.
        if (await page.locator(".steps:not(:has(.curse)) b.badge").count()) await expectNoScrolling(page, ".steps");
        if (turn === 0) await expectAccessible(page);
      });
    }
    for (const sheet of ["assistant/0", "old-one", "curses", "fix", "ending"]) {
      await openSheet(page, sheet).then(() => expectAccessible(page)).then(() => closeSheet(page));
    }
  });
});
