import { expect, PHONE, test, testWith } from "../support/fixtures.js";
import {
  button,
  cells,
  colours,
  copied,
  enter,
  expectAccessibleAndFitting,
  expectRows,
  expectSolution,
  field,
  open,
  runCopied,
  settled,
} from "../support/page.js";

/** An example from Herbert Kociemba's solver, which takes 9 moves in two ways. */
const SCRAMBLED = "FFBLBRDLDUBRRFDDLRLUUUFB";
const SOLVED = "UUUURRRRFFFFDDDDLLLLBBBB";
/** A net, row by row, in which each face has one colour. */
const WHOLE_FACES = /^(.)\1\/\1\1\/((.)\3(.)\4(.)\5(.)\6)\/\2\/(.)\7\/\7\7$/;

test.use({ puzzle: "pocket-cube" });

test("greets with a scrambled net in a cube's colours", async ({ page, request }) => {
  await open(page);
  const { description } = await (await request.get("puzzle")).json();
  await expect(page.locator("#puzzle-description")).toHaveText(description);
  await expect(page.locator("#answer")).toHaveText("7 moves");
  await expect(page.locator("#census")).toBeHidden();
  await expectRows(page, "target-board", "UU/UU/LLFFRRBB/LLFFRRBB/DD/DD");
  const boxes = [1, 9, 13].map((cell) =>
    cells(page, "Target")
      .nth(cell - 1)
      .boundingBox(),
  );
  const [up, front, down] = await Promise.all(boxes);
  expect([up.x, down.x]).toEqual([front.x, front.x]);

  const faces = await colours(page, "target-board");
  await enter(page, "Start", "WWWWRRRRGGGGYYYYOOOOBBBB");
  await settled(page);
  const { W, R, G, Y, O, B } = await colours(page, "start-board");
  expect(faces).toEqual({ U: W, R, F: G, D: Y, L: O, B });
  expect(new Set(Object.values(faces)).size).toBe(6);
});

testWith(PHONE, "is painted, solved, watched and played by touch", async ({ page }) => {
  await page.clock.install();
  await open(page, `?start=${SOLVED}`);
  for (const letter of "URFDLB") {
    await button(page, `Paint ${letter}`).tap();
    for (const [cell, wanted] of [...SCRAMBLED].entries()) {
      if (wanted === letter && SOLVED[cell] !== letter) await cells(page, "Start").nth(cell).tap();
    }
    if (letter === "U") await expect(page.locator("#player-error")).not.toBeEmpty();
  }
  await expect(field(page, "Start")).toHaveValue(SCRAMBLED);

  await button(page, "Solve").tap();
  await expect(page.locator("#player-board")).toBeInViewport({ ratio: 1 });
  await expect(page.locator("#solution-number")).toHaveText("Shortest solution 1 of 2");
  await page.clock.runFor(10_000);
  await expect(page.locator("#progress")).toHaveText("Step 9 of 9");
  await expectRows(page, "player-board", WHOLE_FACES);

  for (const name of await page.locator("#solution-moves li").allTextContents()) {
    await button(page, `Move ${name}`).tap();
  }
  await expect(page.locator("#standing")).toHaveText("Solved in 9 moves");
  await expectRows(page, "game-board", WHOLE_FACES);
  await expectAccessibleAndFitting(page);

  await page.goBack();
  await expect(field(page, "Start")).toHaveValue(SOLVED);
});

test("is shared as it is held, with no target", async ({ page, baseURL }) => {
  await open(page, `?start=${SCRAMBLED.toLowerCase()}`);
  expect(await copied(page, "link")).toBe(`${baseURL}?start=${SCRAMBLED}`);
  expect(await runCopied(page, "solve command")).toMatchObject({ steps: 9 });
});

test("says that a twisted corner is out of reach, and scrambles anew", async ({ page }) => {
  const refusal = page.waitForResponse("**/solutions");
  await open(page, "?start=UUUFURRRFRFFDDDDLLLLBBBB");
  const { code, detail } = await (await refusal).json();
  expect(code).toBe("unreachable");
  await expect(page.locator("#player-error")).toHaveText(detail);
  await page.getByRole("slider").fill("11");
  await button(page, "Scramble").click();
  await expect(page.locator("#answer")).toHaveText("11 moves");
});

test("scrambles for a typed target that the server will not scramble", async ({ page }) => {
  await open(page, `?target=${SOLVED}`);
  await button(page, "Scramble").click();
  await expect(page.locator("#answer")).toHaveText("7 moves");
  await expect(field(page, "Target")).toHaveValue(SOLVED);
});

test("Reverse works on a cube that is held another way", async ({ page }) => {
  await open(page, "?start=BUBURRRRUFUFFDFDLLLLBDBD");
  await expectSolution(page, ["R'"]);
  await button(page, "Reverse").click();
  await expectSolution(page, ["R"]);
});
