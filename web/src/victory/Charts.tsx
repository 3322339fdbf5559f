import { useState } from "preact/hooks";
import type { History } from "../api/schema";
import { Button, bannerOf, Empty, Group, isPhone, LineChart, t } from "../ui";
import kit from "../ui/Screen.module.css";
import css from "./victory.module.css";

export function Charts({ history }: { history: History }) {
  const [title, choose] = useState<string>();
  const chart = history.charts.find((each) => each.title === title) ?? history.charts[0];
  if (!chart) return <Empty>{t("victory-no-record")}</Empty>;
  const series = chart.lines.map(({ seat, values }) => {
    const { name, colour } = bannerOf(seat);
    return { label: name, colour, values };
  });
  return (
    <div class="stack">
      <Group label={t("victory-charts")} class={`row ${css.subjects}`}>
        {history.charts.map(({ title }) => (
          <Button
            key={title}
            label={title}
            pressed={title === chart.title}
            onPress={() => choose(title)}
          />
        ))}
      </Group>
      <div class={kit.panel}>
        <LineChart
          label={chart.title}
          x={history.turns}
          height={isPhone.value ? 15 : 29}
          series={series}
        />
      </div>
    </div>
  );
}
