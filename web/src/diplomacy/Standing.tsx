import type { ForcesReport, RivalView } from "../api/schema";
import { Actions, type Column, Icon, Table, t } from "../ui";

const STANCE_ICONS: Record<string, string> = { peace: "peace", war: "war" };

const FORCES: [keyof ForcesReport, string][] = [
  ["colonies", t("diplomacy-settlements")],
  ["colonists", t("diplomacy-people")],
  ["power", t("diplomacy-land-power")],
  ["warships", t("diplomacy-warships")],
  ["traders", t("diplomacy-other-ships")],
  ["rebel_percent", t("diplomacy-rebels")],
];

/** The treaty with a rival, what bears on it, and what they could be asked. */
export function Standing({ rival, own }: { rival: RivalView; own: ForcesReport }) {
  return (
    <div class="stack">
      <strong class={`with-icon ${rival.stance === "war" ? "bad" : ""}`}>
        <Icon id={STANCE_ICONS[rival.stance] ?? "unknown"} /> {rival.standing}
      </strong>
      <ul class="points">
        {rival.notes.map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
      {rival.report && <Forces theirs={rival.report} own={own} />}
      <Actions of={rival.requests} />
    </div>
  );
}

function Forces({ theirs, own }: { theirs: ForcesReport; own: ForcesReport }) {
  const columns: Column<(typeof FORCES)[number]>[] = [
    { title: t("diplomacy-strength"), cell: ([, words]) => words },
    { title: t("diplomacy-theirs"), numeric: true, cell: ([figure]) => theirs[figure] },
    { title: t("diplomacy-yours"), numeric: true, cell: ([figure]) => own[figure] },
  ];
  return (
    <Table
      label={t("diplomacy-strength")}
      columns={columns}
      rows={FORCES}
      rowKey={([figure]) => figure}
    />
  );
}
