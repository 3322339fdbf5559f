import type { History } from "../api/schema";
import { bannerOf, Empty, LineChart, Panel } from "../ui";

export function Charts({ history }: { history: History }) {
  if (history.turns.length === 0) return <Empty>The record begins when this turn ends.</Empty>;
  return (
    <div class="columns history-charts">
      {history.charts.map(({ title, lines }) => (
        <Panel key={title} title={title}>
          <LineChart
            label={title}
            x={history.turns}
            height={11}
            series={lines.map(({ seat, values }) => {
              const { name, colour } = bannerOf(seat);
              return { label: name, colour, values };
            })}
          />
        </Panel>
      ))}
    </div>
  );
}
