// Playing Tiny Epic Cthulhu at the table.
import { closeSheet, expect, expectFitsViewport, getControl, getScreenText, openSheet, playStep, playToEnd, shortenTimeouts, tapControl, test, waitUntilReady } from "./support.js";
import { BoxOwner, enterBox, startGame, startPracticeGame } from "./tiny-epic-cthulhu.js";

const getStatusText = (page) => page.locator("h1").textContent();
const getMedian = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

test("the main button alone plays a practice game to its end, and Undo repeats each step", async ({ page }) => {
  await shortenTimeouts(page);
  await tapControl(page, "Practice game");
  let lastLabel;
  await playToEnd(page, async (stepIndex) => {
    const [text, label] = [await getScreenText(page), await page.locator("#primary").allTextContents()];
    if (stepIndex % 3 === 1) {
      await tapControl(page, `Undo: ${lastLabel}`);
      await expect(page.locator("#primary")).toHaveText(lastLabel);
      await playStep(page);
      expect(await getScreenText(page)).toBe(text);
    }
    [lastLabel] = label;
  });
  await expect(page.locator("#result")).toContainText(/Victory|Lost/);
  await expect(getControl(page, /^Undo/)).toBeEnabled();
});

test("a double tap plays one step, and the button is disabled for 300 ms", async ({ page }) => {
  await startPracticeGame(page, "double");
  const disabledDuration = page.evaluate(() => new Promise((resolve) => {
    let disabledAt;
    new MutationObserver(() => {
      if (document.querySelector("#primary:disabled")) disabledAt ??= performance.now();
      else if (disabledAt) resolve(performance.now() - disabledAt);
    }).observe(document.body, { subtree: true, attributes: true, childList: true });
  }));
  const { x, y } = await page.locator("#primary").boundingBox();
  await page.mouse.dblclick(x + 150, y + 20);
  expect(await disabledDuration).toBeGreaterThanOrEqual(300);
  await tapControl(page, /^Undo/);
  await expect(getControl(page, "Undo")).toBeDisabled();
});

test("a tap on the wheel skips its spin", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await startPracticeGame(page, "skip");
  await page.evaluate(() => (window.setTimeout = ((originalSetTimeout) => (callback, delay) => originalSetTimeout(callback, delay > 500 ? 1e6 : delay))(setTimeout)));
  await page.addStyleTag({ content: ".tec .spinning .pointer { animation-duration: 1000s !important }" });
  await playStep(page);
  await expect(page.locator(".spinning")).toBeVisible();
  await page.locator(".dial").click();
  await expect(page.locator("#primary")).toBeEnabled();
});

test("a player acts by tapping things, and is told why not", async ({ page }) => {
  await startPracticeGame(page, "things");
  while (!(await getStatusText(page)).includes("3 actions left")) await playStep(page).then(() => waitUntilReady(page));
  await page.locator(".town[aria-disabled]").first().click({ force: true });
  await expect(page.locator("#notice")).toContainText(/Too far|cannot pass or stop/);
  await page.locator(".town.open").first().click();
  await expect(page.locator("h1")).toContainText("2 actions left");
  await tapControl(page, /^Collect (fear|rage|greed)$/);
  await expect(page.locator(".report")).toContainText("Detectiveput");
  await expect(page.locator(".headline")).toContainText("The Detective collects.");
  await tapControl(page, /^Why/);
  await page.locator(".why a").click();
  await expect(page.locator("article")).toContainText("Polish rulebook, p. 13");
  await page.goBack();
  await page.goBack();
  await tapControl(page, /^Undo: Collect/);
  await expect(page.locator(".report")).toContainText(/Put back.*Detectivetake off/);
  await tapControl(page, /^Why/);
  await expect(page.locator(".why a")).toHaveText("Collect");
  await closeSheet(page);
  await tapControl(page, /^Redo: Collect/);
  await expect(page.locator("#moves li")).toHaveCount(0);
});

test("the same seed deals the same game", async ({ page }) => {
  await startPracticeGame(page, "R'lyeh");
  const firstText = await getScreenText(page);
  await startPracticeGame(page, " r'LYEH");
  expect(await getScreenText(page)).toBe(firstText);
  await tapControl(page, "Menu");
  await expect(page.locator("#seed")).toHaveText("R'LYEH");
});

test("Fix the table moves a piece, changes the turn and refuses the impossible", async ({ page }) => {
  await startPracticeGame(page, "fix");
  await openSheet(page, "fix");
  await tapControl(page, "Supply");
  await tapControl(page, "chaos: one more");
  await expect(page.getByRole("alert")).toContainText("too many chaos tentacles");
  await expect(getControl(page, "The table stands like this")).toBeDisabled();
  await tapControl(page, "Detective");
  await tapControl(page, "chaos: one fewer");
  await tapControl(page, "Whose turn");
  await tapControl(page, "2. Detective");
  await tapControl(page, "2");
  await tapControl(page, "The table stands like this");
  await expect(page.locator("h1")).toHaveText("DetectivePhase 1 · 2 actions left");
  await expect(page.locator(".report")).toHaveText(/^The table is corrected/);
  await expect(page.locator("#moves li")).toHaveCount(0);
  await expect(getControl(page, /^Supply 4 chaos 5 eldritch/)).toBeVisible();
});

test("a real game from an empty box asks for each value once", async ({ page }) => {
  await shortenTimeouts(page);
  await startGame(page, "real");
  const owner = new BoxOwner(page);
  const questions = [];
  await playToEnd(page, async () => questions.push(...(await owner.answerPrompts())));
  const values = questions.filter((question) => !/^(Turn over|Which towns)/.test(question));
  expect(values).toEqual([...new Set(values)]);
  expect(values).toEqual(expect.arrayContaining(["Check your box", "Dice", "Priest’s mat, assistant side"]));

  await tapControl(page, "New game");
  await tapControl(page, "Set up the game");
  await expect(page.locator("#primary")).toHaveText("Same as last time");
  expect((await owner.answerPrompts()).map((question) => question.split(" ", 2).join(" "))).toEqual(["Which towns", "Turn over"]);
});

test("tap budgets with a full box", async ({ page }) => {
  await shortenTimeouts(page);
  const wholeBoxTaps = await enterBox(page);
  expect(wholeBoxTaps).toBeLessThan(450);

  const owner = new BoxOwner(page);
  for (const name of ["New game", "Yig", "Hard"]) await owner.tap(name);
  await owner.pickOptions("Assistant:", 1);
  await owner.pickOptions("Player:", 2);
  await page.locator(".text input").fill("budget");
  await owner.tap("Set up the game");
  for (let town = 0; town < 5; town++) await owner.pickOptions("Clockwise", 1);
  await owner.tap("These are the towns");
  await waitUntilReady(page);
  await owner.tap(page.locator("button.large").first());
  const setUpTaps = owner.tapCount;
  expect(setUpTaps).toBeLessThanOrEqual(15);

  const [rounds, assistantTurns, pageEntries] = [[], [], []];
  let forcedStepCount = 0;
  await playToEnd(page, async () => {
    // Any remaining card is valid: filter the list of known cards until one is offered.
    while (await page.locator(".page-form").count()) {
      const tapsBefore = owner.tapCount;
      await owner.pickOptions("Rune", pageEntries.length % 3);
      await owner.pickOptions("Page numbers", pageEntries.length % 5);
      if (await page.getByText(/^Known cards/).count()) await owner.pickOptions("Known cards", 0);
      else await owner.fillForm();
      pageEntries.push(owner.tapCount - tapsBefore);
      await waitUntilReady(page);
    }
    if (await page.locator("#result").count()) return;
    const [label, statusText] = [await page.locator("#primary").textContent(), await getStatusText(page)];
    if (statusText.includes("step 1")) return void forcedStepCount++;
    if (label.includes("play the assistant")) [rounds, assistantTurns].forEach((list) => list.push(0));
    if (label.includes("play the assistant") || statusText.includes("its actions")) assistantTurns[assistantTurns.length - 1]++;
    rounds[rounds.length - 1]++;
  });
  console.log(JSON.stringify({ wholeBox: wholeBoxTaps, setUp: setUpTaps, assistant: Math.max(...assistantTurns), round: getMedian(rounds), longestRound: Math.max(...rounds), rounds: rounds.length, forced: forcedStepCount, page: getMedian(pageEntries) }));
  expect(Math.max(...assistantTurns)).toBeLessThanOrEqual(2);
  expect(getMedian(rounds)).toBeLessThanOrEqual(12);
});

test("the real wheel, bag and dice can be entered", async ({ page }) => {
  await shortenTimeouts(page);
  await startPracticeGame(page, "real chance", ["Use the real wheel", "Use the real bag", "Use the real dice"]);
  const questions = new Set();
  for (let tapCount = 0; questions.size < 3; tapCount++) {
    expect(tapCount).toBeLessThan(400);
    await waitUntilReady(page);
    if (!(await page.locator(".question.real").count())) await playStep(page);
    else {
      await expectFitsViewport(page);
      questions.add((await page.locator(".question h2").textContent()).match(/Spin the wheel\.|Draw from|roll \d/)?.[0].slice(0, 4)).delete(undefined);
      const options = page.locator(".question .choices > button");
      await options.nth(tapCount % (await options.count())).click();
    }
  }
  await openSheet(page, "chance");
  await tapControl(page, "Use the real dice");
  await closeSheet(page);
  await expect(getControl(page, "Undo: Use the app’s dice")).toBeVisible();
});

test.describe("in Polish at 360×560", () => {
  test.use({ locale: "pl-PL", viewport: { width: 360, height: 560 } });
  const games = [["Solo", "Nyarlathotep"], ["Solo", "Cthulhu"], ["2 graczy, każdy z asystentem", "Nyarlathotep"], ["4 graczy", "Cthulhu"], ["Solo, dwóch asystentów", "Yig"], ["Bez graczy: pokaz", "Yog-Sothoth"]];
  games.forEach(([seating, oldOne], index) => {
    test(`no turn needs scrolling: ${seating} against ${oldOne}`, async ({ page }) => {
      await shortenTimeouts(page);
      await startPracticeGame(page, `fit ${index}`, [seating, oldOne]);
      expect(await playToEnd(page, () => expectFitsViewport(page))).toBeGreaterThan(8);
    });
  });
});
