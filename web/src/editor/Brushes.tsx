import type { Palette } from "../api/schema";
import { Button } from "../ui";
import { type Brush, NOTHING, type Tool } from "./draft";
import { List } from "./fields";

const TOOLS: [Tool, string][] = [
  ["pan", "Look about"],
  ["map", "Terrain"],
  ["rivers", "Rivers"],
  ["lands", "Lands"],
  ["deposit", "Deposit"],
  ["settlement", "Settlement"],
  ["outpost", "Outpost"],
  ["unit", "Unit"],
  ["erase", "Erase"],
];
const ON_THREE_LANDS: Tool[] = ["lands", "deposit", "outpost"];
const SIZES = ["One tile", "Small", "Large", "Huge"].map((name, id) => ({ id: `${id}`, name }));

function stock(tool: Tool, palette: Palette): { id: string; name: string }[] {
  const name = (id: string) => palette.names[id] ?? id;
  const signed = (id: string) => ({ id: palette.signs[id] ?? NOTHING, name: name(id) });
  const none = { id: NOTHING, name: "None" };
  const stocks: Partial<Record<Tool, { id: string; name: string }[]>> = {
    map: palette.terrains.map(({ id }) => signed(id)),
    rivers: [{ id: "r", name: "Minor river" }, { id: "R", name: "Major river" }, none],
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
      <div class="row">
        {tools.map(([id, label]) => (
          <Button key={id} label={label} small pressed={id === tool} onPress={() => take(id)} />
        ))}
      </div>
      {options.length > 0 && (
        <List
          label="Kind"
          value={brush.what}
          options={options}
          onPick={(what) => onChange({ ...brush, what })}
        />
      )}
      {["map", "lands", "rivers"].includes(tool) && (
        <List
          label="Brush"
          value={`${brush.radius}`}
          options={SIZES}
          onPick={(id) => onChange({ ...brush, radius: Number(id) })}
        />
      )}
      {["settlement", "outpost", "unit"].includes(tool) && (
        <List
          label="Nation"
          value={brush.nation}
          options={palette.nations}
          onPick={(nation) => onChange({ ...brush, nation })}
        />
      )}
      <p class="muted">
        Click or drag to paint, and use the wheel to zoom. To move the map, drag it with the middle
        button or with Look about. A nation starts at its first settlement, or else its first unit.
      </p>
    </div>
  );
}
