// What a field makes of a paste, a line break or a press depends only on the text at hand.

import { expect, test, testOnBothScreens, testWith } from "../support/fixtures.js";
import {
  button,
  EXAMPLE,
  enter,
  expectPlayed,
  expectSolution,
  fault,
  field,
  GAME,
  open,
  paste,
  press,
  settled,
} from "../support/page.js";

const TILES = [2, 6, 8, 4, 5, 7, 3, 1];

for (const [form, text] of Object.entries({
  "one tile to a line": TILES.join("\n"),
  "two tiles to a line": "2 6\n8 4\n5 7\n3 1\n",
  "indented JSON": JSON.stringify(TILES, null, 2),
  "lines of which one is as long as a row": "2\n6\n8 4 5 7\n3\n1",
})) {
  testOnBothScreens({}, `a board in ${form} is in cell order`, async ({ page, request }) => {
    await open(page, "?target=41236785");
    await paste(page, "Target", text);
    await page.keyboard.press("Enter");
    const answer = await (await request.post("solve", { data: { target: text } })).json();
    expect(answer.steps).toBe(7);
    await expectSolution(page, answer.moves);
  });
}

testOnBothScreens(
  {},
  "lines that are only partly rows are left to the server",
  async ({ page }) => {
    await open(page, EXAMPLE);
    const text = "2 6 8 4\n\n5\n7\n3\n1\n";
    const call = page.waitForRequest("**/apply");
    await enter(page, "Target", text);
    expect((await call).postDataJSON().start).toBe(text);
    await expect(fault(page)).toContainText("ambiguous");
  },
);

for (const text of [
  "[2, 6, 8, 4,\n 5, 7, 3, 1]",
  "2, 6, 8, 4,\n 5, 7, 3, 1",
  "(2 6 8 4\r\n5 7 3 1)",
  "2,6,8,4\n,5,7,3,1\n",
]) {
  test(`the wrapped list ${JSON.stringify(text)} is not two rows`, async ({ page }) => {
    await open(page, "?target=41236785");
    const call = page.waitForRequest("**/apply");
    await paste(page, "Target", text);
    await page.keyboard.press("Enter");
    expect((await call).postDataJSON().start).toBe(text.replace("\r", ""));
    await expect(fault(page)).toContainText("ambiguous");
  });
}

test("rows with commas between their tiles are still rows", async ({ page }) => {
  await open(page, "?target=41236785");
  await enter(page, "Target", "2,6,8,4\n1,3,7,5\n");
  await expectSolution(page, "BCABCCB");
});

for (const [puzzle, name, text] of [
  ["magic-squares", "Target", "2 6 8 4\n1 3 7 7\n"],
  ["8-puzzle", "Start", "1 2 3\n4 5\n7 8 0\n"],
  ["magic-squares", "Target", "2\n6\n8\n4\n5\n7\n3\n3"],
  ["pocket-cube", "Paste a scramble", "R U\nF Q\nR\n"],
]) {
  testOnBothScreens({ puzzle }, `all of ${JSON.stringify(text)} can be read`, async ({ page }) => {
    await open(page);
    await field(page, name).clear();
    await paste(page, name, text);
    await press(button(page, "Solve"));
    await expect(fault(page)).toHaveCount(1);
    await expect(field(page, name)).toHaveValue(text);
    expect(await field(page, name).evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  });
}

test("no field is corrected or completed by the keyboard", async ({ page }) => {
  await open(page);
  await expect(page.locator("textarea")).toHaveCount(4);
  await expect(page.locator("textarea[autocorrect=off][autocomplete=off]")).toHaveCount(4);
});

testOnBothScreens({}, "Enter ends no row that is spread over lines", async ({ page }) => {
  await open(page, EXAMPLE);
  await field(page, "Target").fill("2\n6\n8\n4");
  await page.keyboard.press("Enter");
  await expect(fault(page)).toContainText("but this has 4");
  await expect(field(page, "Target")).toHaveValue("2\n6\n8\n4");
});

const selected = (box) =>
  box.evaluate(({ value, selectionStart, selectionEnd }) =>
    value.slice(selectionStart, selectionEnd),
  );

async function pressAfterText(box) {
  const { width, height } = await box.boundingBox();
  await press(box, { position: { x: width - 6, y: height / 2 } });
}

for (const [between, act] of Object.entries({
  Space: (box) => box.press("Space"),
  "a double click": (box) => box.dblclick({ position: { x: 12, y: 20 } }),
  "selecting a part": (box) => box.press("Shift+ArrowLeft"),
})) {
  testOnBothScreens(
    { puzzle: "cube-cross" },
    `a scramble replaces another after ${between}`,
    async ({ page }) => {
      const box = field(page, "Paste a scramble");
      await open(page);
      await paste(page, "Paste a scramble", "L2 D B");
      await settled(page);
      await act(box);
      await paste(page, "Paste a scramble", "R F");
      await expect(box).toHaveValue("R F");
      await expectSolution(page, ["F'", "R'"]);
    },
  );
}

/** The page's keyboard composes text a character at a time, and then commits it. */
async function compose(page, text) {
  const keyboard = await page.context().newCDPSession(page);
  for (let end = 1; end <= text.length; end++) {
    const part = { text: text.slice(0, end), selectionStart: end, selectionEnd: end };
    await keyboard.send("Input.imeSetComposition", part);
  }
  await page.keyboard.insertText(text);
}

const insert = (page, text) => page.keyboard.insertText(text);
const type = (page, text) => page.keyboard.type(text);

for (const [way, put, text, result] of [
  ["inserted", insert, "F2 R", "F2 R"],
  ["inserted", insert, "F2R", "F2R"],
  ["inserted", insert, "F2\nR\n", "F2\nR\n"],
  ["composed", compose, "F2 R", "F2 R"],
  ["typed", type, " F2 R", "R U F' F2 R"],
  ["inserted", insert, " R2", "R U F' R2"],
  ["composed", compose, "RU", "R U F'RU"],
]) {
  testOnBothScreens(
    { puzzle: "pocket-cube" },
    `${JSON.stringify(text)} ${way} after a scramble gives ${JSON.stringify(result)}`,
    async ({ page, request }) => {
      const box = field(page, "Paste a scramble");
      await open(page);
      await enter(page, "Paste a scramble", "R U F'");
      await settled(page);
      await pressAfterText(box);
      await put(page, text);
      await expect(box).toHaveValue(result);
      // Only a whole scramble is solved unasked.
      if (result !== text) await box.blur();
      const { moves } = await (await request.post("solve", { data: { scramble: result } })).json();
      await expectSolution(page, moves.split(" "));
    },
  );
}

testOnBothScreens({}, "a board that a keyboard inserts replaces another", async ({ page }) => {
  await open(page, "?target=41236785");
  await pressAfterText(field(page, "Target"));
  await insert(page, "2 6 8 4\n1 3 7 5");
  await page.keyboard.press("Enter");
  await expectSolution(page, "BCABCCB");
});

testWith({ puzzle: "pocket-cube" }, "a paste can be undone", async ({ page }) => {
  const box = field(page, "Paste a scramble");
  await open(page);
  await box.pressSequentially("R U F'");
  await paste(page, "Paste a scramble", "F2 R");
  await expect(box).toHaveValue("F2 R");
  await box.press("ControlOrMeta+z");
  await expect(box).toHaveValue("R U F'");
});

for (const [name, result] of [
  ["Paste a scramble", /^F2 R' U2 ?R U ?$/],
  ["Target", /^R U ?$/],
]) {
  testWith({ puzzle: "pocket-cube" }, `moves are dragged from ${name}`, async ({ page }) => {
    const [from, box] = [field(page, name), field(page, "Paste a scramble")];
    await open(page);
    await box.fill("F");
    await from.fill("R U F2 R' U2");
    await from.evaluate((text) => {
      text.classList.remove("centred");
      text.setSelectionRange(0, 4);
    });
    const { width } = await box.boundingBox();
    await from.hover({ position: { x: 20, y: 20 } });
    await page.mouse.down();
    for (const x of [width - 30, width - 20]) await box.hover({ position: { x, y: 20 } });
    await page.mouse.up();
    await expect(box).toHaveValue(result);
  });
}

testOnBothScreens({}, "mended moves replace the refused ones", async ({ page }) => {
  await open(page, GAME);
  await paste(page, "Type moves", "BCZ");
  await page.keyboard.press("Enter");
  await expect(page.locator("#game-error")).toContainText("Z");
  await paste(page, "Type moves", "BCA");
  await expect(field(page, "Type moves")).toHaveValue("BCA");
  await page.keyboard.press("Enter");
  await expectPlayed(page, "BCA");
});

for (const [puzzle, name, first, second] of [
  ["magic-squares", "Target", "4 1 2 3 6 7 8 5", "2684/1375"],
  ["magic-squares", "Start", "4123", "2 6 8 4 5 7 3 1 9"],
  ["8-puzzle", "Start", "123456708", "1234567.8"],
  ["m12", "Target", "1 2 3 4 5 6 7 8 9 10 11 12", "12 11 ? ? ? ? ? ? ? ? ? ?"],
  ["pocket-cube", "Start", "UUUURRRRFFFFDDDDLLLLBBBB", "WWWW RRRR GGGG YYYY OOOO BBBB"],
]) {
  testOnBothScreens({ puzzle }, `a paste of ${second} replaces ${first}`, async ({ page }) => {
    await open(page);
    await field(page, name).clear();
    await paste(page, name, first);
    await paste(page, name, second);
    await expect(field(page, name)).toHaveValue(second);
    await page.keyboard.press("Shift+ArrowLeft");
    await paste(page, name, second);
    await expect(field(page, name)).toHaveValue(second);
  });
}

testOnBothScreens({}, "two pasted halves make a board", async ({ page }) => {
  await open(page, EXAMPLE);
  await field(page, "Target").clear();
  await paste(page, "Target", "4123");
  await paste(page, "Target", "6785");
  await page.keyboard.press("Enter");
  await expectSolution(page, "B");
});

testOnBothScreens({ puzzle: "m12" }, "less than a board goes in at the caret", async ({ page }) => {
  await open(page, "?target=1,2,3,4,5,6,7,8,9,10,11,12");
  for (const key of ["ControlOrMeta+Home", "ArrowRight"]) await field(page, "Target").press(key);
  // These are twelve digits, but nine tiles.
  await paste(page, "Target", " 12 11 10 9 8 7 6 5 4");
  await expect(field(page, "Target")).toHaveValue(
    "1 12 11 10 9 8 7 6 5 4 2 3 4 5 6 7 8 9 10 11 12",
  );
});

testOnBothScreens({}, "a second row is pasted after leaving the field", async ({ page }) => {
  const target = field(page, "Target");
  await open(page, "?target=41236785");
  await target.clear();
  await paste(page, "Target", "2 6 8 4");
  await page.keyboard.press("Enter");
  await press(field(page, "Start"));
  await settled(page);
  await pressAfterText(target);
  await paste(page, "Target", "1 3 7 5");
  await expect(target).toHaveValue("2 6 8 4/1 3 7 5");
  await page.keyboard.press("Enter");
  await expectSolution(page, "BCABCCB");
});

testOnBothScreens({}, "a press beside a slip places the caret there", async ({ page }) => {
  const target = field(page, "Target");
  await open(page, "?target=41236785");
  // The text is centred, so the slip ends in the middle of the field.
  await target.fill("2,6,8,44,5,7,3,1");
  await press(button(page, "Solve"));
  await expect(fault(page)).toContainText("Target: ");
  await press(target);
  await page.keyboard.press("Backspace");
  await expect(target).toHaveValue("2,6,8,4,5,7,3,1");
});

for (const [name, query, text] of [
  ["Start", "", "UUUU RRRR FFFF DDDD LLLL BBBB"],
  ["Target", "", "UUUU RRRR FFFF DDDD LLLL BBBB"],
  ["Paste a scramble", "", "R U F R U F R U F"],
  ["Type moves", "?view=play", "R U F R U F R U F"],
]) {
  testOnBothScreens(
    { puzzle: "pocket-cube" },
    `only Tab selects the text in ${name}`,
    async ({ page }) => {
      const box = field(page, name);
      await open(page, query);
      await box.fill(text);
      for (const key of ["Tab", "Shift+Tab"]) await page.keyboard.press(key);
      await settled(page);
      expect(await selected(box)).toBe(text);

      await page.keyboard.press("Tab");
      await press(box, { position: { x: 100, y: 20 } });
      await page.keyboard.press("!");
      await expect(box).toHaveValue(/^[\w ]+![\w ]+$/);
      expect((await box.inputValue()).replace("!", "")).toBe(text);
    },
  );
}

testOnBothScreens({}, "a press on a label selects nothing", async ({ page }) => {
  await open(page, EXAMPLE);
  await field(page, "Target").focus();
  for (const key of ["Tab", "Shift+Tab", "Tab"]) await page.keyboard.press(key);
  await press(page.locator("label[for=target]"));
  await expect(field(page, "Target")).toBeFocused();
  expect(await selected(field(page, "Target"))).toBe("");
});
