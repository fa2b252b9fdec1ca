import { closeSheet, expect, expectAccessible, expectFitsViewport, expectRepeatable, getControl, getScreenText, navigateTo, openSheet, playStep, playToEnd, tapControl, test, waitUntilReady } from "./support.js";

// A phone with its system bars.
test.use({ viewport: { width: 360, height: 560 } });

const ENGLISH_LABELS = { seat: "Player", choose: "We choose who starts", start: "Set up the game" };
const POLISH_LABELS = { seat: "Gracz", choose: "Sami wybieramy, kto zaczyna", start: "Przygotuj grę" };

async function seatPlayers(page, names, labels = ENGLISH_LABELS) {
  await navigateTo(page, "/cthulhu-realms/new");
  await tapControl(page, String(names.length));
  for (const [seat, name] of names.entries()) await page.getByLabel(`${labels.seat} ${seat + 1}`).fill(name);
}

/** Sets up a game in which `names[0]` starts, calling `checkScreen` on each set-up screen. */
async function playToFirstTurn(page, names, labels = ENGLISH_LABELS, checkScreen = async () => {}) {
  await seatPlayers(page, names, labels);
  await tapControl(page, labels.choose);
  await checkScreen();
  await tapControl(page, labels.start);
  await waitUntilReady(page);
  await checkScreen();
  await tapControl(page, names[0]);
  await waitUntilReady(page);
  await checkScreen();
  await playStep(page);
}

async function tapControls(page, ...names) {
  for (const name of names) await tapControl(page, name);
  await waitUntilReady(page);
}

const expectSanity = (page) => expect(page.locator(".sanity b"));
const expectMoves = (page) => expect(page.locator("#moves li"));
const expectScore = (page, winCounts) => expect(page.locator(".data-table tbody td:last-child")).toHaveText(winCounts.map((count) => new RegExp(`\\D${count}$`)));

/** Returns whether the rotations of the element at `selector` and of its ancestors add up to a half turn. */
function isUpsideDown(page, selector) {
  return page.locator(selector).evaluate((element) => {
    let halfTurnCount = 0;
    for (let ancestor = element; ancestor; ancestor = ancestor.parentElement) halfTurnCount += Number(getComputedStyle(ancestor).rotate === "180deg");
    return halfTurnCount % 2 === 1;
  });
}

test("a practice game plays to its end, with the same text after a reload and after Undo", async ({ page }) => {
  await tapControls(page, "Cthulhu Realms", "Practice game");
  const stepCount = await playToEnd(page, async (stepIndex) => {
    await expectFitsViewport(page);
    if (stepIndex % 5 !== 1) return;
    await expectRepeatable(page);
  });
  expect(stepCount).toBeLessThan(60);
  await expect(page.locator("#result")).toContainText("The last one sane");
  await expect(page.locator("#result")).toContainText(/Player \d goes mad in turn \d+\. The heaviest blow/);
});

test("a duel keeps to its tap budgets, and its score follows the names", async ({ page }) => {
  await playToFirstTurn(page, ["Ann", "Bob"]);
  await page.evaluate(() => document.addEventListener("click", () => window.clickCount++, true));
  const countTaps = async (...names) => {
    await page.evaluate(() => (window.clickCount = 0));
    await tapControls(page, ...names);
    return page.evaluate(() => window.clickCount);
  };
  expect(await countTaps("Gather 7 loss", "Deal 7 and end the turn")).toBe(2);
  await expectSanity(page).toHaveText(["50", "43"]);
  expect(await countTaps("Bob: add a Location", "Sanctum", "Add: Sanctum 4")).toBe(3);
  expect(await countTaps("Gather 10 loss", "Gather 3 loss", "Deal 13 and end the turn")).toBe(3);
  await tapControl(page, "Bob: sanity −1");
  await expect(page.locator("#notice")).toContainText("A Sanctum shields");
  expect(await countTaps("Gather 9 loss", "Deal 9 and end the turn")).toBe(2);
  await expectSanity(page).toHaveText(["37", "38"]);
  await expectMoves(page).toHaveText(["Bob4discards"]);
  await expect(page.locator(".headline")).toContainText("Bob loses 5 sanity.");
  await tapControl(page, /^Undo/);
  await expect(getControl(page, "Bob Sanctum 4 puts back")).toBeVisible();
  await tapControls(page, /^Bob: Locations/, /^Deal 4 loss: Sanctum 4/, "Deal 5 to the player");
  await tapControls(page, "Power 0", "Gain 5 power", /^Spend\s*$/, "Spend 3 power");
  await expect(getControl(page, "Power 2")).toBeVisible();
  await tapControls(page, "Loss 0", "Gather 20 loss", "Gather 20 loss", "Deal now");
  await expectScore(page, [1, 0]);

  expect(await countTaps("Rematch")).toBe(1);
  await tapControls(page, "Bob", "Begin the first turn", "Menu", "The deck ran out", "End the game", "Ann: one more", "Compare the counts");
  await expect(page.locator("#result")).toContainText("Won on cards");
  await expectScore(page, [2, 0]);
  await navigateTo(page, "/cthulhu-realms/history");
  await expect(page.locator(".meter")).toHaveText([/^Ann2\/2/, /^Bob0\/2/]);
  await expect(page.locator(".list .entry").first()).toContainText("Ann winsTwo players · Ann, Bob");
  await navigateTo(page, "/cthulhu-realms/new");
  await expect(page.getByLabel("Player 2")).toHaveValue("Bob");
  await seatPlayers(page, ["bob", "Ann"]);
  await expect(page.locator(".card b")).toHaveText(["0", "2"]);
  await page.getByLabel("Player 1").fill("ANN");
  await expect(getControl(page, ENGLISH_LABELS.start)).toBeDisabled();
});

test("a burst or a held press is one step, and a hold stops short of madness", async ({ page }) => {
  await playToFirstTurn(page, ["Ann", "Bob"]);
  await getControl(page, "Ann: sanity +1").click({ clickCount: 8 });
  await expectSanity(page).toHaveText(["58", "50"]);
  await expect(page.locator(".change")).toHaveText("+8");
  await tapControls(page, /^Undo/, "Gather 20 loss", "Gather 20 loss", "Gather 5 loss", "Deal now");
  await getControl(page, "Bob: sanity −1").hover();
  await page.mouse.down();
  await expectSanity(page).toHaveText(["50", "1"]);
  await waitUntilReady(page);
  await page.mouse.up();
  await expect(page.locator(".change")).toHaveText("−4");
  await tapControl(page, /^Undo/);
  await expectSanity(page).toHaveText(["50", "5"]);
});

test("Fix the table sets any figure, and can be undone", async ({ page }) => {
  await playToFirstTurn(page, ["Ann", "Bob"]);
  await tapControls(page, "Menu", "Fix the table", "Sanity −5", "Add a Location", "Nexus", "Bob", "The table stands like this");
  await expectSanity(page).toHaveText(["45", "50"]);
  await expect(page.locator(".seat.active")).toContainText("Bob");
  await expect(getControl(page, "Ann: Locations: Nexus 4")).toBeVisible();
  await tapControl(page, /^Undo/);
  await expectSanity(page).toHaveText(["50", "50"]);
});

test("the controls and whatever opens over them face the active player, unless that is switched off", async ({ page }) => {
  await playToFirstTurn(page, ["Ann", "Bob", "Cat", "Dan"]);
  for (const isFar of [false, true, true, false]) {
    await tapControl(page, "Marks");
    for (const selector of [".keys", "#primary", ".report", ".sheet"]) expect(await isUpsideDown(page, selector), selector).toBe(isFar);
    await closeSheet(page);
    await playStep(page);
  }
  await playStep(page);
  await tapControl(page, "Dan: sanity +1");
  expect(await isUpsideDown(page, "#notice p")).toBe(true);
  await tapControl(page, /Dan’s sanity/);
  expect(await isUpsideDown(page, ".count-editor")).toBe(true);
  await tapControls(page, "Dan’s sanity: one more", "Close");
  await expectSanity(page).toHaveText(["50", "50", "50", "51"]);
  await tapControls(page, "Menu", "Which way it faces", "Turn to face each player");
  for (const selector of [".keys", ".seat-1", ".sheet"]) expect(await isUpsideDown(page, selector), selector).toBe(false);
});

test("Undo and a correction list the rows of an elimination", async ({ page }) => {
  await playToFirstTurn(page, ["Ann", "Bob", "Cat", "Dan"]);
  await tapControls(page, "Dan: add a Location", "Sanctum", "Add: Sanctum 12", "Gather 20 loss", "Gather 20 loss", "Gather 10 loss");
  await playStep(page);
  await expectMoves(page).toHaveText([/^Bob.*box/, /^Dan.*discards/, /^Ann and Bob.*box/, /^Bob and Cat.*box/, /^Ann and Cat.*lay 3/]);
  await expectRepeatable(page);
  await tapControls(page, "Done, play on", /^Undo/, /^Undo/);
  await expectMoves(page).toHaveText([/^Bob.*cards back/, /^Dan.*puts back/, /^Ann and Cat.*on the deck/, /^Ann and Bob.*from the box/, /^Bob and Cat.*from the box/]);
  await expectFitsViewport(page);
  await tapControls(page, "Put back");
  await expectMoves(page).toHaveCount(0);
  await tapControls(page, "Deal 50 and end the turn", "Done, play on", "Menu", "Fix the table");
  await page.getByRole("button", { name: "Sanity +5" }).nth(1).click();
  await tapControls(page, "The table stands like this");
  await expectMoves(page).toHaveText([/^Bob.*cards back/, /on the deck/, /from the box/, /from the box/]);
  await tapControls(page, "Keypad", "Gather 1 loss");
});

test("the last announcement comes with the end screen, and a corrected score reaches the next game", async ({ page }) => {
  await playToFirstTurn(page, ["Ann", "Bob"]);
  await tapControls(page, "Gather 20 loss", "Gather 20 loss", "Gather 10 loss");
  await playStep(page);
  const firstText = await (await page.waitForFunction(() => document.querySelector(".game:has(#result)")?.textContent)).jsonValue();
  expect(firstText).toMatch(/Bob goes mad\..*Ann wins\.$/);
  await page.reload();
  expect(await getScreenText(page)).toBe(firstText);
  await tapControls(page, /Ann’s games won/, ...Array(4).fill("Ann’s games won: one more"), "Close");
  await expectScore(page, [5, 0]);
  await tapControl(page, "New game");
  await expect(page.locator(".card b")).toHaveText(["5", "0"]);
});

for (const colorScheme of ["dark", "light"]) {
  test.describe(`in Polish, ${colorScheme}`, () => {
    test.use({ locale: "pl-PL", colorScheme });

    test("every screen of four players fits and is accessible", async ({ page }) => {
      const checkScreen = async () => {
        await expectFitsViewport(page);
        await expectAccessible(page);
      };
      await playToFirstTurn(page, ["Agnieszka Zielna", "Bartłomiej Wielk", "Czarek", "Dorota Wspaniała"], POLISH_LABELS, checkScreen);
      for (const kind of ["Świątynia", "Nexus", "Świątynia i Nexus", "Lokacja", "Lokacja"]) {
        await tapControls(page, /^Dorota.*Lokacj/, kind, `Dodaj: ${kind} 3`);
      }
      await tapControls(page, "Dodaj 20 do utraty");
      await checkScreen();
      await page.setViewportSize({ width: 640, height: 360 });
      await expectFitsViewport(page);
      await page.setViewportSize({ width: 360, height: 560 });
      for (const sheet of ["locations/3", "marks", "facing", "fix", "empty-deck", "table", "log", "rules/shields"]) {
        await openSheet(page, sheet);
        await checkScreen();
        await closeSheet(page);
      }
      await tapControls(page, "Dodaj 20 do utraty", "Dodaj 10 do utraty", "Zadaj 50 i zakończ turę");
      await expect(page.locator("#moves li").last()).toContainText("Agnieszka Zielna i Czarek");
      await checkScreen();
      await tapControls(page, /^Cofnij/);
      await checkScreen();
      await playStep(page);
      await tapControls(page, "Gotowe, gramy dalej");
      await expectSanity(page).toHaveText(["50", "50", "9"]);
      await checkScreen();
      await tapControls(page, "Menu", "Koniec talii", "Zakończ grę");
      await checkScreen();
      await tapControls(page, "Porównaj liczbę kart");
      await expect(page.locator("#result")).toContainText("Ogólny obłęd");
      await checkScreen();
    });
  });
}

test.describe("in Polish at 200% text", () => {
  test.use({ locale: "pl-PL" });

  test("a turn scrolls, and no control is cut off or covered", async ({ page }) => {
    await playToFirstTurn(page, ["Agnieszka Zielna", "Bartłomiej Wielk", "Czarek", "Dorota Wspaniała"], POLISH_LABELS);
    await tapControls(page, /^Dorota.*Lokacj/, "Świątynia", "Dodaj: Świątynia 3", "Dodaj 20 do utraty", "Zadaj 20 i zakończ turę");
    const violations = await page.evaluate(() => {
      document.documentElement.style.fontSize = "200%";
      const isObstructed = (element) => {
        element.scrollIntoView({ block: "center" });
        const { x, y, width, height } = element.getBoundingClientRect();
        return x < 0 || x + width > innerWidth || element.scrollWidth > element.clientWidth + 1 || !element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
      };
      return [...document.querySelectorAll(".turn :is(button, a)")].filter(isObstructed).map((element) => element.outerHTML.slice(0, 140));
    });
    expect(violations).toEqual([]);
  });
});
