import { useView } from "../api";
import type { AdvanceView, Tree } from "../api/schema";
import {
  ActionButton,
  Figure,
  formatNumber,
  Group,
  Icon,
  Meter,
  nameOf,
  Screen,
  Tabs,
  t,
  totalOf,
} from "../ui";
import css from "./advances.module.css";

export function AdvancesScreen() {
  const trees = useView("advances");
  if (!trees) return null;
  const tabs = trees.map((tree) => ({
    id: tree.currency,
    title: tree.title,
    icon: tree.currency,
    content: (
      <Group label={tree.title} class={css.tree}>
        <Branches tree={tree} />
      </Group>
    ),
  }));
  return (
    <Screen
      title={t("advances-title")}
      icon="advances"
      subtitle={t("advances-subtitle")}
      aside={trees.map((tree) => (
        <Figure
          key={tree.currency}
          icon={tree.currency}
          of={tree.income}
          signed
          suffix={` ${t("advances-a-turn")}`}
        />
      ))}
    >
      <Tabs tabs={tabs} label={t("advances-trees")} />
    </Screen>
  );
}

/** The advances that follow from `parent`, or the roots, each with its own branches beside it. */
function Branches({ tree, parent }: { tree: Tree; parent?: string }) {
  const isInTree = (id: string) => tree.advances.some((advance) => advance.id === id);
  const children = tree.advances.filter((advance) => advance.needs.find(isInTree) === parent);
  if (children.length === 0) return null;
  return (
    <ul class={`${css.advanceBranches} ${parent ? "" : css.roots}`}>
      {children.map((advance) => (
        <li key={advance.id}>
          <Advance tree={tree} advance={advance} />
          <Branches tree={tree} parent={advance.id} />
        </li>
      ))}
    </ul>
  );
}

function Advance({ tree, advance }: { tree: Tree; advance: AdvanceView }) {
  const { progress, turns } = advance;
  const wait = turns === null ? t("advances-no-progress") : t("advances-turns", { turns });
  return (
    <div
      class={`stack ${css.advance} card ${css[progress] ?? ""} ${progress === "current" ? "chosen" : ""}`}
    >
      <div class="row spread">
        <h2>{nameOf(advance.id)}</h2>
        {progress === "known" && (
          <span class="with-icon good">
            <Icon id="done" /> {t("advances-known")}
          </span>
        )}
        {progress === "current" && <span class="badge">{t("advances-current")}</span>}
        {progress === "planned" && <span class="badge">{t("advances-planned")}</span>}
        {progress === "unplanned" && (
          <ActionButton action={advance.study} small>
            {t("advances-choose")}
          </ActionButton>
        )}
      </div>
      <p>{advance.about}</p>
      {progress === "current" && (
        <Meter
          label={nameOf(tree.currency)}
          value={tree.held}
          max={advance.cost}
          gain={totalOf(tree.income)}
          text={`${formatNumber(tree.held)} / ${formatNumber(advance.cost)} · ${wait}`}
        />
      )}
      {(progress === "planned" || progress === "unplanned") && (
        <div class="row muted">
          <Figure icon={tree.currency} of={advance.cost} /> {wait}
        </div>
      )}
    </div>
  );
}
