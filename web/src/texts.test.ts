import { expect, test } from "vitest";
import { rich, t } from "./texts";

test("an element stands where its placeholder does", () => {
  const element = {};
  expect(rich("total-of", { figure: element })).toEqual(["Total: ", element, ""]);
  expect(t("total-of", { figure: 1200 })).toBe("Total: 1,200");
});
