import { closeSheet, expect, expectAccessible, expectFitsViewport, expectRepeatable, getControl, navigateTo, openSheet, playStep, playToEnd, shortenTimeouts, tapControl, test, waitUntilReady } from "./support.js";

const getTitle = (page) => page.locator(".game h1");
const getPrimaryButton = (page) => page.locator("#primary");

async function startPracticeGame(page) {
  await tapControl(page, /Claustrophobia/);
  await tapControl(page, "Practice game");
  await waitUntilReady(page);
}

async function fillSetUpForm(page, ...choices) {
  await tapControl(page, /Claustrophobia/);
  await tapControl(page, /^(New game|Nowa gra)$/);
  await page.locator("input").fill("TUNNEL");
  for (const choice of choices) await tapControl(page, choice);
}

/** Taps each control in `names`, waits for the input lock and returns the tap count. */
async function tapControls(page, ...names) {
  for (const name of names) await tapControl(page, name);
  await waitUntilReady(page);
  return names.length;
}

async function playUntilTitle(page, text) {
  for (await waitUntilReady(page); !(await getTitle(page).textContent()).includes(text); await waitUntilReady(page)) await playStep(page);
}

const toRollLabels = (...dice) => dice.map((die) => `Rolled ${die}`);

test("the main button plays a whole practice game, the same after a reload and after Undo", async ({ page }) => {
  await shortenTimeouts(page);
  await startPracticeGame(page);
  const stepCount = await playToEnd(page, async (stepIndex) => {
    if (stepIndex % 9 !== 4) return;
    await expectRepeatable(page);
  });
  expect(stepCount).toBeLessThan(150);
  await expect(page.locator("#result")).toContainText(/win|draw/);
  await expect(page.locator("#result")).toContainText(/in round \d.*\d+ rounds$/);
  await navigateTo(page, "/claustrophobia/history");
  await expect(page.locator(".meter .name")).toHaveText(["The Survivors · Humans", "The Survivors · Demons"]);
  await expect(page.locator("main")).not.toContainText(/\d turns/);
});

test.describe("in Polish at 360×560", () => {
  test.use({ locale: "pl-PL", viewport: { width: 360, height: 560 } });
  const createLayoutCheck = (page) => async (stepIndex) => {
    if (stepIndex === 0) return;
    await expectFitsViewport(page);
    // Aiming an attack, choosing dice for a space, and Undo each change the controls.
    const firstTarget = page.locator(".fighter.ready, .spaces button:nth-child(2):not([aria-disabled])").first();
    if (stepIndex % 5 === 0 && (await firstTarget.count())) {
      await firstTarget.click();
      await waitUntilReady(page);
      await expectFitsViewport(page);
    } else if (stepIndex % 7 === 0) {
      await tapControls(page, /^Cofnij/);
      await expectFitsViewport(page);
      await playStep(page);
    }
  };
  const FIVE_WARRIORS = ["Licytacja i własna drużyna", /^Brutal.*więcej/, ...Array(3).fill(/^Zwycięska oferta.*więcej/)];

  for (const [name, choices] of [["two players", []], ["a solo player", [/^Solo/]]]) {
    test(`every turn fits with five warriors and ${name}`, async ({ page }) => {
      await shortenTimeouts(page);
      await fillSetUpForm(page, ...FIVE_WARRIORS, ...choices, /^Pudełko próbne/, "Przygotuj grę");
      await playToEnd(page, createLayoutCheck(page));
    });
  }
});

test("with the app's dice an attack is three taps, and shows its odds first", async ({ page }) => {
  await shortenTimeouts(page);
  await fillSetUpForm(page, /^Practice box/, "Set up the game");
  await playUntilTitle(page, "The demons act");
  expect(await tapControls(page, /^Troglodytes,/, /^Brute,/)).toBe(2);
  await expect(page.locator(".question")).toContainText(/Hits on \d\+.*1\+ hit: \d+%/);
  await expect(getPrimaryButton(page)).toHaveText("Roll 1 die: Troglodytes › Brute");
  await playStep(page);
  await expect(page.locator(".headline")).toContainText(/Troglodytes › Brute: (no hits|1 hit)/);
});

test("a round with real dice keeps to its taps, and the screen turns", async ({ page }) => {
  await shortenTimeouts(page);
  await fillSetUpForm(page, "Use the real dice", /^Turn the screen/, /^Practice box/, "Set up the game");
  await playStep(page);
  await tapControls(page, ...toRollLabels(1, 2, 3, 5));
  await tapControls(page, /^Redeemer takes the 1/, /^Brute takes the 5/, /^Blade for Hire 1 takes the 2/);
  await expect(getTitle(page)).toContainText("The humans act");
  await tapControls(page, "Tile", /^Trapped Tunnel/, "Rolled 5");
  await tapControls(page, /^Brute, MVT 1, CBT 3/, /^Troglodytes,/, /^2 hits/);
  await expect(page.locator(".headline")).toContainText("1 troglodyte dies");
  await tapControls(page, "End phase", ...toRollLabels(2, 3, 4));
  await expect(page.locator(".contents:has(> .game)")).toHaveCSS("rotate", "180deg");
  await expect(getControl(page, /^Supernatural Speed/)).toHaveAttribute("aria-disabled", "true");
  await tapControls(page, /^Sharpened Claws/, /^Dark Destiny/, /^Send 2 troglodytes/, "End phase");
  await tapControls(page, /^Troglodytes,.*Frantic/, /^Redeemer,/, /^1 hit/, /^Brute: cancel line 5/);
  await expect(getControl(page, /^Brute, MVT 1, CBT 3, DEF 4, 5 left/)).toBeVisible();
  await tapControls(page, "Leave?", "Brute");
  await expect(page.locator(".verdict")).toContainText("Impressive");
});

test("a real game asks for each value once, and remembers a card", async ({ page }) => {
  await shortenTimeouts(page);
  await fillSetUpForm(page, "The Ritual", "Auction and own warband");
  await tapControl(page, /Brute.*one fewer/);
  await expect(getControl(page, "Set up the game")).toBeDisabled();
  await tapControl(page, /Brute.*one fewer/);
  await tapControl(page, /Blade.*one fewer/);
  await tapControl(page, "Blunderbuss");
  while (await getControl(page, "Set up the game").isDisabled()) await tapControl(page, "Winning bid: one fewer");
  await expect(page.locator(".footer")).toContainText("6 of 6");
  await tapControl(page, "Set up the game");
  await playStep(page);
  await expect(getPrimaryButton(page)).toBeDisabled();
  await tapControls(page, ..."213".repeat(6));
  await expectAccessible(page);
  await playStep(page);
  for (const title of ["Whetstnoe", "Whetstone"]) {
    await tapControls(page, "Card", /^A new advantage card/);
    await page.getByLabel("The card’s title").fill(title);
    await tapControls(page, "Add an effect", "+2", "Play this card");
    await expect(page.locator(".headline")).toContainText(`The humans play “${title}”.`);
    if (title === "Whetstone") break;
    await tapControls(page, /^Undo/);
    await expect(page.locator("#moves li")).toContainText(/Discards.*Whetstnoe/);
  }
  await expect(getControl(page, /^Blade for Hire, MVT 2, CBT 3/)).toBeVisible();
  await tapControls(page, "Card", /^Whetstone/);
  await expect(getControl(page, /^Blade for Hire, MVT 2, CBT 5/)).toBeVisible();
  await tapControls(page, /^Blade for Hire, /);
  await expect(page.locator(".sheet")).toContainText("CBT +2, until the threat phase (Whetstone)");
  await closeSheet(page);
  await playStep(page);
  await expect(page.locator(".turn h2")).toContainText("The Board of Destiny");
  await navigateTo(page, "/claustrophobia/box");
  await expect(getControl(page, /^Blade for Hire/)).toContainText("2·1·3");
  await expect(page.getByRole("link", { name: /^Whetst/ })).toHaveText([/^Whetstone/]);
});

for (const colorScheme of ["dark", "light"]) {
  test(`every screen is accessible in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await shortenTimeouts(page);
    await fillSetUpForm(page, "Auction and own warband");
    await expectAccessible(page);
    await tapControls(page, "Auction and own warband", ...(colorScheme === "light" ? [/^Solo/] : []), /^Practice box/, "Set up the game");
    const seenKinds = new Set();
    await playToEnd(page, async (stepIndex) => {
      const kind = await page.evaluate(() => [".board", ".spaces", ".question", ".foes .fighter.ready", ".placements", ".oracle", ".targets", ".roster"].map((selector) => !!document.querySelector(selector)).join());
      if (seenKinds.size < seenKinds.add(kind).size) await expectAccessible(page);
      if (stepIndex !== 2) return;
      for (const sheet of ["fix", "leave", "spot", "chance", "values", "values/13", "cards", "event", "tile", "bless", "fighter/0", "fighter/5", "values/22", "table", "rules/destiny"]) {
        await openSheet(page, sheet);
        await expectAccessible(page);
        await closeSheet(page);
      }
    });
    await expectAccessible(page);
  });
}

test("a count is corrected in place in two taps, and Undo says what to put back", async ({ page }) => {
  await shortenTimeouts(page);
  await startPracticeGame(page);
  await playUntilTitle(page, "The humans act");
  await tapControls(page, /^Correct.*Threat points/, "Threat points: one more");
  await expect(page.locator(".count-editor output")).toHaveText("5");
  await tapControls(page, "Close");
  await tapControls(page, /^Brute,/, "3");
  await closeSheet(page);
  await expect(getControl(page, /^Brute,.*5 left/)).toBeVisible();
  await tapControls(page, "Menu", "Fix the table", "Troglodytes: one more", "The table stands like this");
  await expect(getControl(page, /^Troglodytes,.*1 left/)).toBeVisible();
  await tapControl(page, /^Undo/);
  await expect(page.locator("#moves").getByRole("img", { name: "−1 Troglodytes" })).toBeVisible();
  await tapControls(page, "Put back");
  await expect(page.locator("#moves li")).toHaveCount(0);
});

test("the solo demon player asks about the map, sends fighters, and attacks in one tap", async ({ page }) => {
  await shortenTimeouts(page);
  await fillSetUpForm(page, "The Possessed", /^Solo.*house rule/, "Use the real dice", /^Practice box/, "Set up the game");
  await playStep(page);
  await tapControls(page, ...toRollLabels(1, 1, 1, 1), "End phase", ...toRollLabels(1, 1, 1));
  await expect(page.locator(".oracle h2")).toContainText("how far is the nearest from a warrior?");
  await tapControls(page, "1 step away");
  await expect(page.locator(".placements")).toContainText("Sounds from the Deep");
  await expect(page.locator("#moves").getByRole("img", { name: /^\+\d Troglodytes/ })).toBeVisible();
  await tapControls(page, "End phase");
  await expect(page.locator(".orders")).toContainText("Go to the nearest warrior.");
  await expect(page.locator(".targets .name b")).toHaveText(["Redeemer", "Blade for Hire", "Brute"]);
  await tapControls(page, /^Roll 3 dice: Troglodytes › Redeemer/);
  await expect(page.locator(".question")).toContainText("Roll 3 dice. How many show 3+?");
});

test("the auction counts the item cards", async ({ page }) => {
  await fillSetUpForm(page, "Auction and own warband");
  const sceptres = page.getByRole("button", { name: "Sceptre of Command", exact: true });
  for (const index of [0, 1, 2]) await sceptres.nth(index).click();
  await expect(page.getByRole("alert")).toContainText("only one card more");
  await sceptres.nth(2).click();
  for (let count = 0; count < 4; count++) await tapControl(page, "Winning bid: one more");
  await expect(getControl(page, "Set up the game")).toBeDisabled();
  await tapControl(page, "Sceptre of Command: my box has 2 of them");
  await expect(getControl(page, "Set up the game")).toBeEnabled();
});

test("the end screen leaves out the dice that were left over", async ({ page }) => {
  await shortenTimeouts(page);
  await fillSetUpForm(page, "Holding Back the Invasion", /^Practice box/, "Set up the game");
  await playUntilTitle(page, "The humans act");
  await tapControls(page, "Tile", /^Stash/, /^Brute,/, "Card", /^A one-off effect/, "Extra action die");
  await page.locator(".sheet .big").click();
  await playToEnd(page);
  await expect(page.locator("#result")).toContainText(/The charges.*2 rounds/);
  await expect(page.locator(".game")).not.toContainText("set aside");
});
