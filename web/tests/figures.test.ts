import { expect, test } from "vitest";
import { aidText, clockText, dateText, scoreText } from "../src/words/figures.ts";

test("a time shows its hours only once it has some", () => {
  expect([0, 59.9, 61, 3599, 3661].map(clockText)).toEqual([
    "0:00",
    "0:59",
    "1:01",
    "59:59",
    "1:01:01",
  ]);
});

test("a score is grouped, and a loss has its sign before the dollar's", () => {
  expect([scoreText(12345, false), scoreText(-52, true), scoreText(0, true)]).toEqual([
    "12,345",
    "−$52",
    "$0",
  ]);
});

test("only the help that was used is listed", () => {
  expect(aidText({ undos: 0, hints: 0, given: 0 })).toBe("No undo, no hints");
  expect(aidText({ undos: 1, hints: 0, given: 2 })).toBe("1 undo, 2 moves from a link");
});

test("a day is written as the browser's region writes it", () => {
  expect(navigator.language).toBe("en-US");
  expect(dateText("2027-03-01", { day: "numeric", month: "long" })).toBe("March 1");
});
