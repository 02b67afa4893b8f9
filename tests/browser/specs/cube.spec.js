import { expect, test } from "../support/fixtures.js";
import {
  button,
  cells,
  colours,
  copied,
  enter,
  expectPlayed,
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
/** What one L makes, which no moves reach from the solved cube as it is held. */
const AFTER_L = "BUBURRRRUFUFFDFDLLLLBDBD";

test.use({ puzzle: "pocket-cube" });

test("greets with a scrambled net in a cube's colours", async ({ page, request }) => {
  await open(page);
  const { description } = await (await request.get("puzzle")).json();
  await expect(page.locator("#puzzle-description")).toHaveText(description);
  await expect(page.locator("#answer")).toHaveText("7 moves");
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
  await expectRows(page, "game-target", "UU/UU/LLFFRRBB/LLFFRRBB/DD/DD");
  await page.getByRole("slider").fill("11");
  await button(page, "Scramble").click();
  await expect(page.locator("#answer")).toHaveText("11 moves");
});

test("scrambles for a typed target that the server will not scramble", async ({ page }) => {
  await open(page, `?target=${SOLVED}`);
  await button(page, "Scramble").click();
  await expect(page.locator("#answer")).toHaveText("7 moves");
  await expect(field(page, "Target")).toHaveValue("UUUU RRRR FFFF DDDD LLLL BBBB");
});

test("Reverse works on a cube that is held another way", async ({ page }) => {
  await open(page, `?start=${AFTER_L}`);
  await expectSolution(page, ["R'"]);
  await button(page, "Reverse").click();
  await expectSolution(page, ["R"]);
});

test("Reverse works where a target with open cells is met in another hold", async ({ page }) => {
  await open(page, `?start=${AFTER_L}&target=UUUU${"?".repeat(20)}`);
  await expectSolution(page, ["R'"]);
  await button(page, "Reverse").click();
  await expectSolution(page, ["R"]);
});

test("one face alone, in a colour of its own, asks for a start", async ({ page }) => {
  await open(page);
  await enter(page, "Target", `WWWW${"?".repeat(20)}`);
  await expect(page.locator("#player-error")).toHaveText("Type a start in the target’s letters.");
  await enter(page, "Start", "WWWW RRRR GGGG YYYY OOOO BBBB");
  await expect(page.locator("#answer")).toHaveText("Already there");
});

test("a target alone, in its own colours, gets a start in them", async ({ page }) => {
  await open(page);
  await enter(page, "Target", "GGBOBRYOYWBRRGYYOROWWWGB");
  await expect(page.locator("#answer")).toHaveText("9 moves");
  await expect(field(page, "Start")).toHaveValue(/^(([WRGYOB])\2{3} ?){6}$/);
  await expect(page.locator(".brush")).toHaveText([..."BGORWY?"]);
});

test("a scramble with a fault stays in its field, and a board takes its place", async ({
  page,
}) => {
  await open(page);
  const pasted = field(page, "Paste a scramble");
  await pasted.fill("R U Q");
  await button(page, "Solve").click();
  await expect(page.locator("#page-error")).toHaveText("Mend or clear the scramble first.");
  await expect(pasted).toHaveAccessibleDescription(/Q/);
  await expect(pasted).toHaveValue("R U Q");
  await enter(page, "Paste a scramble", "R U F");
  await expectSolution(page, ["F'", "U'", "R'"]);
  await enter(page, "Start", SCRAMBLED);
  await expect(page.locator("#answer")).toHaveText("9 moves");
  await expect(pasted).toBeEmpty();
});

test("rotations and aliases are played under their own names, and kept in a link", async ({
  page,
}) => {
  await open(page, `?start=${AFTER_L}`);
  await field(page, "Type moves").pressSequentially("yy'L’\n");
  await expectPlayed(page, ["y", "y'", "L'"]);
  await page.goto(await copied(page, "link"));
  await expectPlayed(page, ["y", "y'", "L'"]);
  await expect(page.locator("#standing")).toHaveText("Solved in 1 move");
  await expectRows(page, "game-board", "UU/UU/LLFFRRBB/LLFFRRBB/DD/DD");
});

test("a scramble is read as soon as it is pasted", async ({ page }) => {
  await open(page);
  await page.evaluate(() => navigator.clipboard.writeText("R U\nF"));
  await field(page, "Paste a scramble").press("ControlOrMeta+v");
  await expectSolution(page, ["F'", "U'", "R'"]);
});
