import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";

const CLIENT = join(import.meta.dirname, "../src");
const FILES = readdirSync(CLIENT, { recursive: true, encoding: "utf8" });
const SOURCES = FILES.filter((file) => /(?<!\.test|\.d)\.tsx?$/.test(file));
const read = (file: string) => readFileSync(join(CLIENT, file), "utf8");

/** Marks a line whose string is an id, or the same in every language. */
const KEPT = "// not shown";
/** Two words, or one with a capital. */
const PROSE = /[A-Za-z]{2}[,.:]? +[A-Za-z§]|§ [a-z]{2}|^[A-Z][a-z]+[.…:]?$/;
const READ_ALOUD = /^(aria-label|title|label|placeholder|alt|subtitle|empty|hint|note|text)$/;
/** Attributes, properties and calls whose strings are for the browser. */
const TECHNICAL =
  /^(class|className|key|shortcut|code|d|style|font|rel|transform|viewBox|filter|cursor|points|preserveAspectRatio|headers|Error|error|useKey|matches|closest|matchMedia|querySelector|querySelectorAll|remembered|setProperty|[A-Z_]*(FONTS?|KEYS?|SELECTOR))$/;
const KEY_OR_FONT =
  /^(Enter|Escape|Space|Tab|Home|End|Delete|Backspace|Shift|Control|Alt|Entrepôt)$|(px|em) ["A-Z§]/;

function nameOf(node: ts.Node): string {
  if (ts.isJsxAttribute(node) || ts.isPropertyAssignment(node) || ts.isVariableDeclaration(node))
    return node.name.getText();
  if (ts.isCallExpression(node) || ts.isNewExpression(node))
    return node.expression.getText().split(".").at(-1) ?? "";
  return ts.isBinaryExpression(node) ? (node.left.getText().split(".").at(-1) ?? "") : "";
}

function isTechnical(node: ts.Node): boolean {
  const owner = ts.findAncestor(node.parent, (each) => {
    return TECHNICAL.test(nameOf(each)) || ts.isJsxAttribute(each) || ts.isStatement(each);
  });
  return Boolean(owner && TECHNICAL.test(nameOf(owner)));
}

function looseTexts(file: string, source: string): string[] {
  const found: string[] = [];
  const lines = source.split("\n");
  const tree = ts.createSourceFile(file, source, ts.ScriptTarget.Latest, true);
  const visit = (node: ts.Node) => {
    const line = lines[tree.getLineAndCharacterOfPosition(node.getStart()).line];
    if (node !== tree && line?.includes(KEPT)) return;
    const literal = ts.isTemplateExpression(node)
      ? [node.head, ...node.templateSpans.map((span) => span.literal)]
          .map((each) => each.text)
          .join("§")
      : ts.isStringLiteralLike(node)
        ? node.text
        : "";
    const isShown = ts.isJsxAttribute(node.parent ?? node) && READ_ALOUD.test(nameOf(node.parent));
    if (ts.isJsxText(node) && /\p{L}{2}/u.test(node.text)) found.push(node.text.trim());
    else if (isShown ? /\p{L}{2}/u.test(literal) : PROSE.test(literal) && !isTechnical(node))
      found.push(literal);
    ts.forEachChild(node, visit);
  };
  visit(tree);
  return found.filter((text) => !KEY_OR_FONT.test(text)).map((text) => `${file}: ${text}`);
}

test("no text is written outside a catalogue", () => {
  expect(SOURCES.flatMap((file) => looseTexts(file, read(file))).join("\n")).toBe("");
});

test("the search finds text wherever it can be written", () => {
  // biome-ignore lint/suspicious/noTemplateCurlyInString: it is source code
  const source = '<p class="row wide" title="gold">Sold {f("Close", `${n} turns`)}</p>';
  expect(looseTexts("a.tsx", source)).toHaveLength(4);
});
