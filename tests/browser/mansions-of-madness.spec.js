import { closeSheet, expect, expectAccessible, expectFitsViewport, expectRepeatable, getControl, navigateTo, openSheet, playStep, playToEnd, shortenTimeouts, tapControl, test, waitUntilReady } from "./support.js";

const GAME_ROUTE = "/mansions-of-madness";
const SHEETS = ["damage", "cards", "monsters", "spawn", "spawn/new", "puzzles", "actions", "pack", "fix", "odds", "values", "values/0", "fix/2", "table", "why", "rules/fire"];

async function startPracticeGame(page) {
  await shortenTimeouts(page);
  await tapControl(page, "Mansions of Madness");
  await expect(page.locator("h1")).toHaveText("Mansions of Madness");
  await tapControl(page, /^(Tour of the table|Poznaj stół)$/);
  await expect(page.locator(".party")).toBeVisible();
}

/**
 * Starts a real game in which each investigator has health and sanity 6 and every skill 3.
 * `party` is a number of built-in investigators, or an array of names to type.
 */
async function startRealGame(page, party, useRealDice = false) {
  await shortenTimeouts(page);
  await navigateTo(page, `${GAME_ROUTE}/new`);
  const investigatorCount = party.length ?? party;
  for (let index = 0; index < investigatorCount; index++) {
    if (Array.isArray(party)) {
      await page.getByRole("textbox").first().fill(party[index]);
      await tapControl(page, party[index]);
    } else {
      await page.locator("fieldset button").nth(index).click();
    }
  }
  if (useRealDice) await page.locator(".switch").click();
  await page.locator(".big").click();
  for (let index = 0; index < investigatorCount; index++) {
    await expect(page.locator(".turn fieldset")).toHaveCount(8);
    await expect(page.locator("#primary")).toBeDisabled();
    for (const row of await page.locator(".turn fieldset").all()) await row.locator("button").nth(2).click();
    await playStep(page);
    await waitUntilReady(page);
  }
}

/** Taps each control in `names`, waits for the input lock and returns the tap count. */
async function tapControls(page, ...names) {
  for (const name of names) await tapControl(page, name);
  await waitUntilReady(page);
  return names.length;
}

const getGroupButton = (page, group, name) => page.getByRole("group", { name: group }).getByRole("button", { name, exact: true });

test("the main button plays the practice game, and reload and Undo give the same text", async ({ page }) => {
  await startPracticeGame(page);
  const stepCount = await playToEnd(page, async (stepIndex) => {
    if (stepIndex % 9 !== 5 || (await page.locator("#result").count())) return;
    await playStep(page);
    await expectRepeatable(page);
  });
  expect(stepCount).toBeLessThan(90);
  await expect(page.locator("#result h2")).toHaveText("The investigation is complete");
});

test("a test takes two taps, real dice two more, and a condition follows the cards", async ({ page }) => {
  await startRealGame(page, 2, true);
  await tapControls(page, /^Carson Sinclair/, "+1 Clue");
  await tapControls(page, /^Agatha Crane/);
  expect(await tapControls(page, /^Carson Sinclair/, "Lore, 3 dice 32–60%")).toBe(2);
  await getGroupButton(page, "Successes", "1").click();
  await getGroupButton(page, "Then investigation results", "2").click();
  await expect(page.locator("#primary")).toHaveText("Pass with 2, for 1 Clue");
  await playStep(page);
  await tapControl(page, "Damage");
  await getGroupButton(page, /face up/, "7").click();
  await tapControls(page, "2");
  await expect(getControl(page, /^Carson Sinclair/)).toHaveAccessibleName(/Damage 2\/6.*Clues 0.*Wounded/);
});

test("monsters are confirmed once, and the Pack up draft survives a closed sheet", async ({ page }) => {
  await startRealGame(page, 2);
  await tapControls(page, "Monsters", "Spawn a monster", "Ghost", "That is what it shows");
  expect(await tapControls(page, "Monsters", "Spawn a monster", "Ghost")).toBe(3);
  await tapControls(page, "Monsters", "Ghost", "Ghost #1");
  await expect(page.locator(".sheet [role=status]")).toContainText("Ghost or Ghost #1");
  await getGroupButton(page, "It suffers damage", "3").first().click();
  await expect(page.locator(".step-summary")).toContainText("Ghost is defeated");
  await tapControl(page, "Cards");
  await page.getByLabel("Gain an Item or a Spell").fill("Lantern");
  await tapControls(page, "Lantern", "Drop");
  await closeSheet(page);
  await tapControl(page, "Pack up");
  await page.getByRole("textbox", { name: "Ghost #1" }).fill("Attic");
  await page.getByRole("textbox", { name: "Lantern" }).fill("Hall");
  await closeSheet(page);
  await tapControl(page, "Pack up");
  await expect(page.getByRole("textbox", { name: "Lantern" })).toHaveValue("Hall");
  await tapControls(page, "Pack up (2 of 4 noted)");
  await page.reload();
  await expect(page.locator(".card", { hasText: "Ghost #1" })).toContainText("Attic");
  await expect(page.locator(".line", { hasText: "Lantern" })).toContainText("Hall");
  await expectAccessible(page);
});

test("a test on its own gives the odds, the roll and the best use of Clues", async ({ page }) => {
  await shortenTimeouts(page);
  await tapControl(page, "Mansions of Madness");
  await tapControl(page, "A test on its own");
  await expect(page.locator(".pass-odds li")).toHaveText(["48% no Clue"]);
  await playStep(page);
  await expect(page.locator(".dice button")).toHaveCount(4);
  await expectRepeatable(page);
  await tapControls(page, /^Dice.*one fewer/, "Use real dice", /^Clues.*one more/, /^Clues.*one more/);
  await expect(page.locator(".pass-odds li")).toHaveText(["32% no Clue", "60% 1 Clue", "68% 2 Clues"]);
  await playStep(page);
  await getGroupButton(page, "Successes", "1").click();
  await expectAccessible(page);
  await getGroupButton(page, "Then investigation results", "2").click();
  await expect(page.locator("#primary")).toHaveText("Spend 1 Clue to reach 2");
  await playStep(page);
  await expect(page.locator(".verdict")).toHaveText("Pass with 2");
  await expect(page.getByRole("group", { name: "Clues", exact: true })).toContainText("1");
  await expectAccessible(page);
});

test("an unsolved puzzle keeps its skill and is distinct from another", async ({ page }) => {
  await startPracticeGame(page);
  await tapControls(page, "Puzzles", "Strength 2", "3 of 4", "End attempt", "Puzzles", "3 of 4", "End attempt", "Puzzles");
  await expect(page.locator(".sheet .card")).toContainText([/code puzzle 1.*Strength.*Nora in round 1/, /code puzzle 2.*Observation/]);
  await tapControls(page, "Try it again");
  await expect(page.locator(".attempt")).toContainText("Nora: 2 moves left");
});

test("the Clue of a second action stays with its finder, and a count is corrected in two taps", async ({ page }) => {
  await startRealGame(page, ["Ann Lee", "Ann Kim", "ghost"]);
  await expect(page.locator(".party b")).toHaveText(["Lee", "Kim", "ghost"]);
  await tapControls(page, "Lee: spend an action", "Lee: spend an action", "+1 Clue");
  await expect(getControl(page, /^Ann Lee/)).toHaveAccessibleName(/Clues 1/);
  await expect(page.locator("#primary")).toHaveText("Next: Kim’s turn");
  await tapControls(page, /^Correct Clues/, /^Clues.*one more/);
  await expect(getControl(page, /^Ann Lee/)).toHaveAccessibleName(/Clues 2/);
  await tapControls(page, "Close", /^ghost/, "+1 Clue");
  await expect(page.locator(".headline")).toContainText("ghost now has 1 Clue");
});

test("Undo lists what to put back on the roll and puzzle screens, and possessions by name", async ({ page }) => {
  await startRealGame(page, 2, true);
  await tapControls(page, "+1 Clue", /^Lore/);
  await getGroupButton(page, "Successes", "1").click();
  await getGroupButton(page, "Then investigation results", "1").click();
  await playStep(page);
  await tapControls(page, /^Undo/);
  await expect(page.locator("#moves").getByRole("img", { name: "+1 Clues" })).toBeVisible();
  await tapControls(page, "Fail with 1", "Puzzles", "3 × 2", /^Move for a Clue/);
  await expect(page.locator("#moves").getByRole("img", { name: "−1 Clues" })).toBeVisible();
  await tapControls(page, "End attempt", "Cards");
  await page.getByLabel("Gain an Item or a Spell").fill("Lantern");
  await tapControls(page, "Lantern");
  await closeSheet(page);
  await tapControls(page, /^Undo/);
  await expect(page.locator("#moves")).toContainText("gives up Lantern");
});

test("a packed game lists its whole state and keeps its notes, and the last phase names the loss", async ({ page }) => {
  const location = "The study, behind the overturned desk by the north window";
  await startRealGame(page, 2);
  await tapControls(page, "More", "An effect places Fire", "Monsters", "Spawn a monster", "Riot", "That is what it shows", "Monsters", "Enter Fire");
  await closeSheet(page);
  await tapControls(page, "Puzzles", "3 × 2", "End attempt");
  for (let index = 0; index < 2; index++) {
    await tapControls(page, "Damage");
    await getGroupButton(page, /face down/, "6").click();
  }
  await tapControls(page, "Pack up");
  await page.getByRole("textbox", { name: "Riot" }).fill("x".repeat(203));
  await expect(page.locator(".sheet [role=alert]")).toHaveText("3 characters too long: the limit is 200.");
  await expect(getControl(page, /^Pack up \(/)).toBeDisabled();
  await page.getByRole("textbox", { name: "Riot" }).fill(location);
  await tapControls(page, /^Pack up \(/);
  await expect(page.locator(".packed")).toContainText("The game is packed up.");
  await expect(getControl(page, "Close the game")).toBeVisible();
  await expect(page.locator(".turn .card")).toContainText([/Investigator phase.*end of round 2/, new RegExp(`Riot.*${location}.*In Fire`), /picture puzzle 1/]);
  await tapControls(page, "The table is ready", "End phase");
  for (let index = 0; index < 3; index++) await playStep(page);
  await openSheet(page, "table");
  await expect(page.locator(".sheet")).toContainText(`Where, in round 1${location}`);
  await closeSheet(page);
  await tapControls(page, "Pack up", `As before: ${location}`);
  await expect(page.getByRole("textbox", { name: "Riot" })).toHaveValue(location);
  await closeSheet(page);
  await tapControls(page, "End phase and lose");
  await expect(page.locator("#result")).toContainText("The house takes Agatha Crane in round 1.");
});

test("Undo removes a card with a typed name from My box, and its form keeps the values", async ({ page }) => {
  await startRealGame(page, ["Ben", "Rtia"]);
  const gameRoute = new URL(page.url()).hash;
  const expectStoredNames = async (expected) => {
    await navigateTo(page, `${GAME_ROUTE}/box`);
    await expect(page.locator(".entry b", { hasText: /^(Ben|Rtia|Rita)$/ })).toHaveText(expected);
    await navigateTo(page, gameRoute);
    await waitUntilReady(page);
  };
  await tapControls(page, /^Undo/);
  await expectStoredNames(["Ben"]);
  await page.getByLabel("Name").fill("Rita");
  await playStep(page);
  await expectStoredNames(["Ben", "Rita"]);
});

test("a monster and an opponent each get their own extra dice", async ({ page }) => {
  await startRealGame(page, 2);
  await tapControls(page, "Monsters", "Spawn a monster", "Ghost", "That is what it shows");
  await tapControls(page, "More", /^A monster at a Barricade.*one more/, /^Ghost against a Barricade/);
  await expect(page.locator(".dice button")).toHaveCount(2);
  await playStep(page);
  await tapControls(page, "More", /^Against another investigator.*one fewer/, /who resists/);
  await expect(page.locator(".dice button")).toHaveCount(2);
  await playStep(page);
  await expect(page.locator(".dice button")).toHaveCount(3);
});

test.describe("by touch and by keyboard", () => {
  test.use({ hasTouch: true });

  // The practice game's main button names a good move, which is then made on the board itself.
  const targetFinders = {
    "3 of 4": (page, hint) => [...hint.match(/\d/g).map((symbol) => getGroupButton(page, "Tap to add", symbol)), page.locator("#primary")],
    "3 × 2": (page, hint) => hint.match(/\d+/g).map((cell) => getControl(page, new RegExp(`in place ${cell}$`))),
    "5 moves": (page, hint) => [getControl(page, new RegExp(`^${hint.includes("key") ? "Key" : `Bolt ${hint.match(/\d+/)}`},`)), page.locator(".lock").getByLabel(hint)],
  };
  for (const [size, findTargets] of Object.entries(targetFinders)) {
    test(`the puzzle of ${size} is solved`, async ({ page }) => {
      await startPracticeGame(page);
      for (const activate of [(target) => target.tap(), (target) => target.press("Enter")]) {
        await tapControls(page, "Puzzles", size);
        await expect(page.locator(".sheet")).toHaveCount(0);
        await expect(page.locator(".puzzle:not(.solved)")).toBeVisible();
        while (!(await page.locator(".solved").count())) {
          if (await page.getByText("0 moves left").count()) await tapControls(page, "Move from a card");
          for (const target of findTargets(page, await page.locator("#primary").textContent())) await activate(target);
          await waitUntilReady(page);
        }
        await expect(page.locator(".attempt")).toContainText("Solved!");
        await playStep(page);
      }
    });
  }
});

test.describe("in Polish", () => {
  test.use({ locale: "pl-PL", viewport: { width: 360, height: 560 } });

  test("every step of the practice game fits", async ({ page }) => {
    await startPracticeGame(page);
    await playToEnd(page, () => expectFitsViewport(page));
  });

  /** Taps `names`, then asserts that the screen fits, also after Undo. Redo restores the step. */
  async function expectStepFits(page, ...names) {
    await tapControls(page, ...names);
    await expectFitsViewport(page);
    await tapControls(page, /^Cofnij/);
    await expectFitsViewport(page);
    await tapControls(page, /^Powtórz/);
  }

  test("five investigators with long names and the largest puzzles fit", async ({ page }) => {
    await startRealGame(page, ["Aleksandra Brzęczyszczykiewicz", "Aleksandra Kowalska", "Konstantyn Wielki", "Preston Fairmont", "William Yorick"]);
    await tapControls(page, "Więcej", "Efekt umieszcza Ogień", "Potwory", "Wystaw potwora", "Hybryda Istot z Głębin");
    await page.locator(".sheet .big").click();
    await expectStepFits(page, "Więcej", /wejdź w Ogień/);
    await expectStepFits(page, ...Array(4).fill("+1 Wskazówka"));
    await expectStepFits(page, "Trudność", ...Array(4).fill(/^Dodatkowe kości.*więcej/), /^Wola/);
    await expectStepFits(page, await page.locator("#primary").textContent());
    for (const size of ["5 z 6", "4 × 4", "12 ruchów"]) {
      await expectStepFits(page, "Łamigłówki", size);
      await expectStepFits(page, /^Ruch za Wskazówkę/);
      await tapControls(page, "Zakończ próbę");
    }
    await expectStepFits(page, "Obrażenia", "7");
    await expectStepFits(page, "2");
    await expectStepFits(page, "Obrażenia", "7");
    await expectStepFits(page, "Koniec fazy");
  });

  test("a test on its own fits with ten dice", async ({ page }) => {
    await shortenTimeouts(page);
    await tapControl(page, "Mansions of Madness");
    await tapControl(page, "Sam test");
    await tapControls(page, ...[/^Kości.*więcej/, /^Trudność.*więcej/, /^Wskazówki.*więcej/].flatMap((name) => Array(6).fill(name)));
    await expectStepFits(page, "Prawdziwe kości", "Rzuć 10 kośćmi");
    await getGroupButton(page, "Sukcesy", "3").click();
    await getGroupButton(page, "Potem wyniki śledztwa", "6").click();
    await expectStepFits(page, "Poświęć 5 Wskazówek: wynik 8");
  });
});

for (const colorScheme of ["dark", "light"]) {
  test(`every screen is accessible in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await startPracticeGame(page);
    const seenKinds = new Set();
    await playToEnd(page, async () => {
      const kind = await page.evaluate(() => ["#result", ".roll", ".guesses li", ".picture", ".lock", ".question", "#moves li"].find((selector) => document.querySelector(selector)));
      if (!seenKinds.has(kind)) await expectAccessible(page);
      seenKinds.add(kind);
      if (!(await page.getByText("The two creatures stir.").count())) return;
      for (const sheet of SHEETS) {
        await openSheet(page, sheet);
        await expectAccessible(page);
        await closeSheet(page);
      }
      seenKinds.add("sheets");
    });
    expect(seenKinds).toContain("sheets");
    for (const path of ["new", "box", "box/0"]) {
      await navigateTo(page, `${GAME_ROUTE}/${path}`);
      await expect(page.locator(".page .big")).toBeVisible();
      await expectAccessible(page);
    }
  });
}

test("a card that is renamed in My box stays one card, and a running game offers it", async ({ page }) => {
  await navigateTo(page, `${GAME_ROUTE}/new`);
  await page.getByLabel(/^Another investigator/).fill("Ann");
  await tapControl(page, "Ann");
  await page.locator("fieldset button").first().click();
  await page.locator(".big").click();
  for (let index = 0; index < 2; index++) {
    await expect(page.locator(".turn fieldset")).toHaveCount(8);
    for (const row of await page.locator(".turn fieldset").all()) await row.locator("button").nth(2).click();
    await playStep(page);
    await waitUntilReady(page);
  }
  const gameRoute = new URL(page.url()).hash;
  await navigateTo(page, `${GAME_ROUTE}/box`);
  await page.locator(".entry b", { hasText: /^Ann$/ }).click();
  await page.getByLabel("Name").fill("Anna");
  await page.locator(".big").click();
  await expect(page.locator(".entry b", { hasText: /^Anna?$/ })).toHaveText(["Anna"]);
  await navigateTo(page, `${gameRoute}/values`);
  await tapControl(page, "Use in this game: Anna");
  await expect(page.locator(".turn")).toContainText("Anna");
});
