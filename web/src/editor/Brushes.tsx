import type { Palette } from "../api/schema";
import { Button, Group, isTouch, t } from "../ui";
import { type Brush, NOTHING, type Tool } from "./draft";
import css from "./editor.module.css";
import { List } from "./fields";

const TOOLS: [Tool, string][] = [
  ["pan", t("editor-tool-pan")],
  ["map", t("editor-tool-map")],
  ["rivers", t("editor-tool-rivers")],
  ["lands", t("editor-tool-lands")],
  ["deposit", t("editor-tool-deposit")],
  ["settlement", t("editor-tool-settlement")],
  ["outpost", t("editor-tool-outpost")],
  ["unit", t("editor-tool-unit")],
  ["erase", t("editor-tool-erase")],
];
const ON_THREE_LANDS: Tool[] = ["lands", "deposit", "outpost"];
const SIZES = [
  t("editor-brush-tile"),
  t("editor-brush-small"),
  t("editor-brush-large"),
  t("editor-brush-huge"),
].map((name, id) => ({ id: `${id}`, name }));

function stock(tool: Tool, palette: Palette): { id: string; name: string }[] {
  const name = (id: string) => palette.names[id] ?? id;
  const signed = (id: string) => ({ id: palette.signs[id] ?? NOTHING, name: name(id) });
  const none = { id: NOTHING, name: t("editor-none") };
  const stocks: Partial<Record<Tool, { id: string; name: string }[]>> = {
    map: palette.terrains.map(({ id }) => signed(id)),
    rivers: [
      { id: "r", name: t("editor-minor-river") },
      { id: "R", name: t("editor-major-river") },
      none,
    ],
    lands: [...palette.lands.map(signed), none],
    deposit: palette.deposits.map((id) => ({ id, name: name(id) })),
    unit: palette.units,
  };
  return stocks[tool] ?? [];
}

interface BrushesProps {
  palette: Palette;
  brush: Brush;
  onChange: (brush: Brush) => void;
}

export function Brushes({ palette, brush, onChange }: BrushesProps) {
  const { tool } = brush;
  const options = stock(tool, palette);
  const tools = TOOLS.filter(([id]) => palette.lands.length > 0 || !ON_THREE_LANDS.includes(id));
  const take = (id: Tool) =>
    onChange({ ...brush, tool: id, what: id === "map" ? "." : (stock(id, palette)[0]?.id ?? "") });
  return (
    <div class="stack">
      <Group label={t("editor-tools")} class={`row ${css.tools}`}>
        {tools.map(([id, label]) => (
          <Button key={id} label={label} small pressed={id === tool} onPress={() => take(id)} />
        ))}
      </Group>
      {options.length > 0 && (
        <List
          label={t("editor-kind")}
          value={brush.what}
          options={options}
          onPick={(what) => onChange({ ...brush, what })}
        />
      )}
      {["map", "lands", "rivers"].includes(tool) && (
        <List
          label={t("editor-brush")}
          value={`${brush.radius}`}
          options={SIZES}
          onPick={(id) => onChange({ ...brush, radius: Number(id) })}
        />
      )}
      {["settlement", "outpost", "unit"].includes(tool) && (
        <List
          label={t("editor-nation")}
          value={brush.nation}
          options={palette.nations}
          onPick={(nation) => onChange({ ...brush, nation })}
        />
      )}
      <p class="muted">
        {t(isTouch.value ? "editor-by-touch" : "editor-by-mouse")}{" "}
        <span class="keyed">{t("editor-by-keys")}</span> {t("editor-where-nations-start")}
      </p>
    </div>
  );
}
