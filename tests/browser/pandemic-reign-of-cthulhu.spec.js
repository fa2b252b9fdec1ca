import { closeSheet, expect, expectAccessible, expectFitsViewport, expectRepeatable, getControl, navigateTo, openSheet, playStep, playToEnd, shortenTimeouts, tapControl, test, waitUntilReady } from "./support.js";

const ENGLISH_LABELS = { newGame: "New game", seed: "Seed", start: "Set up the game" };
const POLISH_LABELS = { newGame: "Nowa gra", seed: "Ziarno", start: "Przygotuj grę" };

const SUMMONING_ONLY = /^Summoning only/;

async function openHome(page) {
  await shortenTimeouts(page);
  await navigateTo(page, "/");
  await tapControl(page, /^Pandemic: Reign of Cthulhu/);
}

/** Starts a game with a fixed seed, after tapping each of `choices`. */
async function startGame(page, choices = [], labels = ENGLISH_LABELS) {
  await openHome(page);
  await tapControl(page, labels.newGame);
  for (const choice of choices) await getControl(page, choice).click();
  await page.getByLabel(labels.seed, { exact: true }).fill("A");
  await tapControl(page, labels.start);
  await waitUntilReady(page);
}

/** Starts a real game and plays up to the first action. */
async function playToFirstAction(page, choices) {
  await startGame(page, choices);
  await tapControl(page, "11 a town (44)");
  await playStep(page);
  await tapControl(page, "Begin the first turn");
}

/** Starts a game with the real summoning cards, and plays up to the first action. */
async function playRealCardsToFirstAction(page, choices = []) {
  await startGame(page, [...choices, /real summoning cards/]);
  await selectLocations(page, ["Park", "Diner", "Docks", "Woods", "Swamp", "Market", "Theater"]);
  if (!choices.includes(SUMMONING_ONLY)) {
    await tapControl(page, "11 a town (44)");
    await playStep(page);
  }
  await tapControl(page, "Begin the first turn");
}

/** Taps each of `locations` on the map. */
async function selectLocations(page, locations) {
  for (const location of locations) await tapControl(page, new RegExp(`^${location},`));
}

const getMoves = (page) => page.locator("#moves li");

/** Picks the first answer, if the game asks for a box value. */
async function answerValuePrompt(page) {
  const firstOption = page.locator(".turn fieldset button").first();
  if (await firstOption.count()) await firstOption.click();
}

/** Taps each control in `names`, then asserts that the top bar reads `expectedStatus` and no sheet is open. */
async function tapAndExpectStatus(page, names, expectedStatus) {
  for (const name of names) await tapControl(page, name);
  await expect(page.locator(".game h1")).toHaveText(expectedStatus);
  await expect(page.locator(".sheet")).toHaveCount(0);
}

test("the main button plays a practice game, and reload and Undo give the same text", async ({ page }) => {
  await openHome(page);
  await tapControl(page, "Practice game");
  const stepCount = await playToEnd(page, async (stepIndex) => {
    if (stepIndex % 12 !== 3) return;
    await expectRepeatable(page);
  });
  expect(stepCount).toBeLessThan(150);
  await tapControl(page, /^Undo/);
  await expect(page.locator("#primary")).toBeEnabled();
});

test("an action and the end of a turn each take two taps at most", async ({ page }) => {
  await playToFirstAction(page);
  await tapAndExpectStatus(page, ["Other", "Give or take a clue: Hunter. 1 action · Only a card of Arkham. Mind the hand limit."], "Detective3 actions left");
  await tapAndExpectStatus(page, [/^Cafe,/], "Detective2 actions left");
  await tapAndExpectStatus(page, ["Defeat a cultist"], "Detective1 action left");
  await expect(page.locator(".report").getByRole("img", { name: "−1 cultist" })).toBeVisible();
  await tapAndExpectStatus(page, ["Drew 2 cards: no Evil Stirs"], "Hunter4 actions left");
  await tapAndExpectStatus(page, [/^Old Mill,/, /^Bus: Old Mill/], "Hunter3 actions left");
  await expect(page.locator(".report")).toContainText("Discard 1 Arkham or Dunwich clue.");
  await expect(page.locator(".reminders")).toContainText("To seal: 5 Dunwich cards.");
  await tapAndExpectStatus(page, ["Seal the gate"], "Hunter2 actions left");
  await tapControl(page, /^Undo/);
  await expect(page.locator("#moves")).toContainText("Take back 5 Dunwich cards.");
  await tapAndExpectStatus(page, ["Relic", /^Bizarre Statue/], "Hunter3 actions left");
  await tapAndExpectStatus(page, ["Evil Stirs", "Skip the summoning"], "Detective4 actions left");
});

test("the summoning can stop for a relic between its cards", async ({ page }) => {
  await playToFirstAction(page);
  for (const name of ["Relic", /^To play it after a draw/, "Close", "One card only"]) await tapControl(page, name);
  await expect(page.locator("#primary")).toHaveText("Summon: 1 card");
  await expectFitsViewport(page);
  await tapAndExpectStatus(page, ["Relic", /^Alien Carving/], "DetectiveSummoning");
  await expect(page.locator(".report")).toContainText("actions are over");
});

test("real components are entered by tapping, and a box value is asked for once", async ({ page }) => {
  await startGame(page, [/real sanity die/, /real summoning cards/, /real Old One cards/]);
  await selectLocations(page, ["Park", "Diner", "Docks", "Woods", "Swamp", "Market", "Wharf"]);
  await tapControl(page, "10 a town (40)");
  await playStep(page);
  await expect(page.locator(".layout")).toContainText("10, 10, 10, 10 cards");
  await playStep(page);
  await tapControl(page, "Evil Stirs");
  await tapControl(page, "Psychosis");
  await expectFitsViewport(page);
  await tapControl(page, "Tsathoggua");
  await tapControl(page, "2 / 3 / 4");
  await playStep(page);
  await expect(page.locator("#moves")).toContainText("Discard 2 cards, clues or relics.");
  await tapControl(page, /^Theater,/);
  await expect(page.locator("#moves")).toContainText("Shuffle the 8 discards onto the deck.");
  await tapControl(page, /^Undo/);
  await expect(getMoves(page)).toContainText(["Theater", "Move the top 8 cards back to the discards.", "Back under the deck: Theater."]);

  await startGame(page);
  await expect(page.locator(".layout")).toContainText("Shuffle 10 clues of each town");
});

test("Fix the table changes a place, and Undo takes that back", async ({ page }) => {
  await playToFirstAction(page);
  await waitUntilReady(page);
  await openSheet(page, "fix");
  await getControl(page, /^Theater,/).click();
  await getControl(page, "Shoggoths: one more").click();
  await tapControl(page, "The table stands like this");
  await expect(page.locator(".sheet")).toHaveCount(0);
  await expect(getControl(page, "Theater, Kingsport, 1 shoggoth")).toBeVisible();
  await tapControl(page, /^Undo/);
  await expect(getControl(page, "Theater, Kingsport")).toBeVisible();
});

test("each real card's moves are listed once, and an unexpected card is accepted", async ({ page }) => {
  await playRealCardsToFirstAction(page);
  await tapControl(page, "Drew 2 cards: no Evil Stirs");
  await selectLocations(page, ["Church"]);
  await expect(getMoves(page)).toHaveText([/^Church/]);
  await selectLocations(page, ["Church"]);
  await expect(page.locator("#notice")).toContainText("That card has just been turned over");
  await tapControl(page, /^Church then holds/);
  await tapControl(page, "Cultists: 2");
  await expect(getControl(page, "Church, Dunwich, 2 cultists")).toBeVisible();
  await selectLocations(page, ["Market"]);
  await expect(page.locator(".headline")).toContainText("Market was not expected");
  await expect(getMoves(page)).toHaveText([/^Market/]);
  for (let undoCount = 0; undoCount < 4; undoCount++) await tapControl(page, /^Undo/);
  await expect(getMoves(page)).toContainText(["Back on top of the deck: Market.", "Back on top of the deck: Church.", "Put the 2 drawn cards back"]);
});

test("a correction resumes a lost game, and the finished game offers no relic", async ({ page }) => {
  await playToFirstAction(page);
  for (const investigator of ["detective", "hunter"]) {
    await waitUntilReady(page);
    await openSheet(page, `fix/sanity/${investigator}`);
    await tapControl(page, "Sanity: 0");
    await expect(page.locator(".sheet")).toHaveCount(0);
  }
  await expect(page.locator("#result")).toContainText("Madness took: Detective, Hunter.");
  await openSheet(page, "relics");
  await expect(page.locator(".sheet .body button")).toHaveCount(0);
  await closeSheet(page);
  await openSheet(page, "fix");
  await tapControl(page, "Hunter: sanity: one more");
  await tapAndExpectStatus(page, ["The table stands like this"], "Detective3 actions left");
});

test("a summoning-only turn ends in one tap, and asks only where a ritual is possible", async ({ page }) => {
  await startGame(page, [SUMMONING_ONLY]);
  await playStep(page);
  await tapAndExpectStatus(page, ["Drew 2 cards: no Evil Stirs"], "HunterAct, then draw 2 cards");
  await expect(page.locator("#moves").getByRole("img", { name: "+1 cultist" })).toHaveCount(2);
  await expectRepeatable(page);

  await playRealCardsToFirstAction(page, [SUMMONING_ONLY]);
  await tapControl(page, "Seal the gate: Innsmouth");
  await expect(page.locator("#moves")).toContainText("Discard 4 Innsmouth cards.");
  await expectAccessible(page);
  await tapControl(page, "Drew 2 cards: no Evil Stirs");
  await selectLocations(page, ["University"]);
  await expect(page.locator(".headline")).toContainText("Roll if you stand at: Market.");
  await selectLocations(page, ["Park"]);
  await expect(page.locator(".question")).toContainText("Park: a cultist is due.");
  await expectAccessible(page);
  await tapAndExpectStatus(page, ["2"], "HunterAct, then draw 2 cards");
  await expect(getMoves(page)).toHaveText([/^Park/]);
  await tapControl(page, "Defeat a shoggoth: Market");
  await expect(page.locator("#moves")).toContainText("Draw a card from the relic deck.");
  await tapControl(page, "Other");
  await tapControl(page, /^Game lost: Out of time/);
  await expect(page.locator("#result")).toContainText("You sealed the gate of Innsmouth.");
});

test("no two locations overlap, and each town has its corner of the board", async ({ page }) => {
  await playToFirstAction(page);
  await waitUntilReady(page);
  const boxes = await page.locator(".map button").evaluateAll((buttons) => buttons.map((button) => ({ ...button.getBoundingClientRect().toJSON(), name: button.ariaLabel })));
  const doOverlap = (first, second) => first.left + 1 < second.right && second.left + 1 < first.right && first.top + 1 < second.bottom && second.top + 1 < first.bottom;
  expect(boxes.flatMap((box, index) => boxes.slice(index + 1).filter((other) => doOverlap(box, other)).map((other) => [box.name, other.name]))).toEqual([]);
  const [arkham, innsmouth, kingsport, dunwich] = ["Park", "Hospital", "Graveyard", "Old Mill"].map((name) => boxes.find((box) => box.name.startsWith(name)));
  expect([arkham.x < innsmouth.x, dunwich.x < kingsport.x, arkham.y < dunwich.y, innsmouth.y < kingsport.y]).toEqual([true, true, true, true]);
});

test.describe("in Polish", () => {
  test.use({ locale: "pl-PL", viewport: { width: 360, height: 560 } });

  for (const mode of ["Cała plansza", "Tylko przywołania"]) {
    test(`every step of a real game for four fits the screen: ${mode}`, async ({ page }) => {
      await startGame(page, [new RegExp(`^${mode}`), "Okultystka", "Iluzjonista"], POLISH_LABELS);
      for (let stepIndex = 0; !(await page.locator("#result").count()); stepIndex++) {
        await expectFitsViewport(page);
        const evilStirsButton = page.locator(".footer .danger:not([aria-disabled])");
        await answerValuePrompt(page);
        await (stepIndex % 4 === 0 && (await evilStirsButton.count()) ? evilStirsButton.click() : playStep(page));
        await waitUntilReady(page);
      }
    });
  }

  test("every step of a practice game fits the screen", async ({ page }) => {
    await startGame(page, ["Kierowca", "Reporterka", /^Pudełko próbne/], POLISH_LABELS);
    expect(await playToEnd(page, () => expectFitsViewport(page))).toBeGreaterThan(20);
  });
});

for (const colorScheme of ["dark", "light"]) {
  test(`every screen is accessible in the ${colorScheme} theme`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await openHome(page);
    await tapControl(page, "My box");
    await expectAccessible(page);
    await tapControl(page, "Back");
    await tapControl(page, "New game");
    await page.getByLabel("Seed", { exact: true }).fill("A");
    await expectAccessible(page);
    for (const name of ["Set up the game", "11 a town (44)", "That is what it shows", "Begin the first turn", "Evil Stirs", /^Summon/]) {
      await tapControl(page, name);
      await waitUntilReady(page);
      if (name !== "Set up the game" && name !== "Begin the first turn") await expectAccessible(page);
    }
    for (const sheet of ["go/park", "other", "relics", "fix", "fix/park", "old-ones", "odds", "chance", "values", "table", "why", "rules/relics"]) {
      await openSheet(page, sheet);
      await expectAccessible(page);
      await navigateTo(page, page.url().match(/#(\/play\/\w+)/)[1]);
      await expect(page.locator(".sheet")).toHaveCount(0);
    }
    await tapControl(page, "Relic");
    await tapControl(page, /^Alhazred/);
    await expect(page.locator(".sheet")).toHaveCount(0);
    await waitUntilReady(page);
    await expectAccessible(page);
    await playToEnd(page, () => answerValuePrompt(page));
    await expectAccessible(page);
    await tapControl(page, "Why?");
    await expect(page.locator(".why")).toBeVisible();
    await closeSheet(page);
  });
}
