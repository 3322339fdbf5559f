import { useView } from "../api";
import type { ForcesReport, RivalView } from "../api/schema";
import { ActionButton, Emblem, Icon, Panel, Screen } from "../ui";
import "./war.css";

const STANCE_ICONS: Record<string, string> = { peace: "peace", war: "war" };

export function RivalsScreen() {
  const view = useView("rivals");
  if (!view) return null;
  return (
    <Screen title="Rival powers" icon="peace" subtitle="Treaties, grievances and requests.">
      <div class="rivals">
        {view.rivals.map((rival) => (
          <Rival key={rival.seat} rival={rival} />
        ))}
        <Panel title="Your own strength">
          <Report report={view.own} />
        </Panel>
      </div>
    </Screen>
  );
}

function Rival({ rival }: { rival: RivalView }) {
  return (
    <Panel title={rival.name} aside={<Emblem seat={rival.seat} size={1.6} />}>
      <div class="stack">
        <strong class={`with-icon ${rival.stance === "war" ? "bad" : ""}`}>
          <Icon id={STANCE_ICONS[rival.stance] ?? "unknown"} /> {rival.standing}
        </strong>
        {rival.notes.map((note) => (
          <p key={note}>{note}</p>
        ))}
        {rival.report && <Report report={rival.report} />}
        <div class="row">
          {rival.requests.map((action) => (
            <ActionButton key={action.label} action={action} small />
          ))}
        </div>
      </div>
    </Panel>
  );
}

function Report({ report }: { report: ForcesReport }) {
  const lines = {
    Colonies: report.colonies,
    Colonists: report.colonists,
    "Power on land": report.power,
    Warships: report.warships,
    "Other ships": report.traders,
    Rebels: `${report.rebel_percent}%`,
  };
  return (
    <dl class="forces-report">
      {Object.entries(lines).map(([label, figure]) => (
        <div key={label}>
          <dt class="muted">{label}</dt>
          <dd>{figure}</dd>
        </div>
      ))}
    </dl>
  );
}
