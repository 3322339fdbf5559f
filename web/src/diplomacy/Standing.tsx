import type { ForcesReport, RivalView } from "../api/schema";
import { Actions, type Column, Icon, Table } from "../ui";

const STANCE_ICONS: Record<string, string> = { peace: "peace", war: "war" };

const FORCES: [keyof ForcesReport, string][] = [
  ["colonies", "Settlements"],
  ["colonists", "People, with those in units"],
  ["power", "Power on land"],
  ["warships", "Warships"],
  ["traders", "Other ships"],
  ["rebel_percent", "Rebels, in percent"],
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
    { title: "Strength", cell: ([, words]) => words },
    { title: "Theirs", numeric: true, cell: ([figure]) => theirs[figure] },
    { title: "Yours", numeric: true, cell: ([figure]) => own[figure] },
  ];
  return <Table label="Strength" columns={columns} rows={FORCES} rowKey={([figure]) => figure} />;
}
