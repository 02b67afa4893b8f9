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
  fault,
  field,
  open,
  runCopied,
  scramble,
  settled,
} from "../support/page.js";

/** An example from Herbert Kociemba's solver, which takes 9 moves in two ways. */
const SCRAMBLED = "FFBLBRDLDUBRRFDDLRLUUUFB";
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
  expect(await copied(page, "solution link")).toBe(`${baseURL}?start=${SCRAMBLED}`);
  expect(await runCopied(page)).toMatchObject({ steps: 9 });
});

test("says that a twisted corner is out of reach, and scrambles anew", async ({ page }) => {
  const refusal = page.waitForResponse("**/solutions");
  await open(page, "?start=UUUFURRRFRFFDDDDLLLLBBBB");
  const { code, detail } = await (await refusal).json();
  expect(code).toBe("unreachable");
  await expect(fault(page)).toContainText(detail);
  await expectRows(page, "target-board", "UU/UU/LLFFRRBB/LLFFRRBB/DD/DD");
  await scramble(page, 11);
  await expect(page.locator("#answer")).toHaveText("11 moves");
});

test("scrambles for a typed target", async ({ page }) => {
  await open(page, "?target=UUUURRRRFFFFDDDDLLLLBBBB");
  await scramble(page, 7);
  await expect(page.locator("#answer")).toHaveText("7 moves");
  await expect(field(page, "Target")).toHaveValue("UUUU RRRR FFFF DDDD LLLL BBBB");
});

test("Reverse works on a cube that is held another way", async ({ page }) => {
  await open(page, `?start=${AFTER_L}`);
  await expectSolution(page, ["R'"]);
  await button(page, "Reverse").click();
  await expectSolution(page, ["R"]);
});

test("Reverse works where a target with open cells is met in another orientation", async ({
  page,
}) => {
  await open(page, `?start=${AFTER_L}&target=UUUU${"?".repeat(20)}`);
  await expectSolution(page, ["R'"]);
  await button(page, "Reverse").click();
  await expectSolution(page, ["R"]);
});

test("a target alone, in its own colours, gets a start in them", async ({ page }) => {
  await open(page, "?target=GGBOBRYOYWBRRGYYOROWWWGB");
  await expect(page.locator("#answer")).toHaveText("9 moves");
  await expect(field(page, "Start")).toHaveValue(/^(([WRGYOB])\2{3} ?){6}$/);
  await expect(page.locator(".brush")).toHaveText([..."WRGYOB?"]);
});

test("a scramble with a fault stays in its field, and a board takes its place", async ({
  page,
}) => {
  await open(page);
  const pasted = field(page, "Paste a scramble");
  await pasted.fill("R U Q");
  await button(page, "Solve").click();
  await expect(pasted).toHaveAccessibleDescription(/Q/);
  await expect(pasted).toHaveValue("R U Q");
  await enter(page, "Paste a scramble", "R U F");
  await expectSolution(page, ["F'", "U'", "R'"]);
  await enter(page, "Start", SCRAMBLED);
  await expect(page.locator("#answer")).toHaveText("9 moves");
  await expect(pasted).toBeEmpty();
});

test("rotations and aliases are played under their own names, and outlast a reload", async ({
  page,
}) => {
  await open(page, `?start=${AFTER_L}&view=play`);
  await field(page, "Type moves").pressSequentially("yy'L’\n");
  await expectPlayed(page, ["y", "y'", "L'"]);
  await page.waitForFunction(() => history.state.moves);
  await page.reload();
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

test("a face is the colour that it is drawn in, under either of its letters", async ({ page }) => {
  await open(page);
  await enter(page, "Target", "WWWW/????/????/????/????/????");
  await enter(page, "Paste a scramble", "R2 F2 R F2 R U2 F' U");
  await expectSolution(page, ["R2", "U"]);
  expect(await runCopied(page)).toEqual({ steps: 2, moves: "R2 U" });

  await enter(page, "Start", "WWWW RRRR GGGG YYYY OOOO BBBB");
  await enter(page, "Target", `DDDD${"?".repeat(20)}`);
  await expect(page.locator("#answer")).toHaveText("Already there");
});

test("a face is drawn at exactly its distance in any orientation, or refused", async ({ page }) => {
  await open(page, `?target=UUUU${"?".repeat(20)}`);
  await scramble(page, 4);
  await expect(page.locator("#answer")).toHaveText("4 moves");
  const refusal = page.waitForResponse(/scramble\?/);
  await scramble(page, 11);
  await expect(page.locator("#scramble-error")).toHaveText((await (await refusal).json()).detail);
  await expect(page.locator("#answer")).toHaveText("4 moves");
});
