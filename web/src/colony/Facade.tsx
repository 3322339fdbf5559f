import { outlineOf } from "../ui/glyphs";
import css from "./colony.module.css";

/** How a building looks at each level: a thatched cottage, a tiled shop, a works with a stack. */
const STOREYS = [
  { eaves: 50, ridge: 24, wall: "#f8efd8", roof: "#cfa95a" },
  { eaves: 36, ridge: 12, wall: "#f8efd8", roof: "#b5502f" },
  { eaves: 28, ridge: 8, wall: "#d9a582", roof: "#6f7680" },
] as const;

/** A building with its trade painted on its gable. The chimney smokes while somebody works. */
export function Facade({
  building,
  level,
  isBusy,
}: {
  building: string;
  level: number;
  isBusy: boolean;
}) {
  const { eaves, ridge, wall, roof } = STOREYS[Math.min(level, STOREYS.length) - 1] ?? STOREYS[0];
  const window = isBusy ? "#f3c04a" : "#33261a";
  return (
    <svg class={css.facade} viewBox="0 -8 110 104" aria-hidden="true">
      <ellipse cx="56" cy="89" rx="53" ry="6" fill="#a9b85e88" stroke="none" />
      {isBusy && (
        <path d={`M78 ${ridge - 8}q-6-5 1-8t10-4`} fill="none" stroke="#8d8577" stroke-width="4" />
      )}
      <path d={`M73 ${ridge + 8}v-14h10v14`} fill="#a9745a" />
      <path d={`M62 90V${eaves}h38V86Z`} fill={wall} />
      <path d={`M62 90V${eaves}h38V86Z`} fill="#33261a30" />
      <path d={`M8 90V${eaves}L35 ${ridge}L62 ${eaves}V90Z`} fill={wall} />
      <path d={`M35 ${ridge - 2}h49L106 ${eaves + 1}H64Z`} fill={roof} />
      <path d={`M35 ${ridge - 2}L4 ${eaves + 2}`} stroke-width="3.5" />
      <path d="M68 89V72a5 5 0 0 1 10 0v16Z" fill="#5c3d1e" />
      <path d="M85 66h9v10h-9Z" fill={window} />
      {level > 1 && <path d="M69 44h9v11h-9ZM85 44h9v11h-9Z" fill={window} />}
      <path
        transform={`translate(14 ${eaves / 2 + 19}) scale(.082)`}
        d={outlineOf(building) ?? outlineOf("hammers")}
        fill={isBusy ? "var(--red)" : "var(--ink-soft)"}
        stroke="none"
      />
    </svg>
  );
}
