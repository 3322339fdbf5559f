import { useView } from "../api";
import type { BeliefCard, BeliefHand } from "../api/schema";
import { Actions, Panel, Panes, t, useGroup } from "../ui";
import css from "./faith.module.css";

export function Beliefs() {
  const view = useView("beliefs");
  if (!view) return null;
  return (
    <div class="stack">
      <p>
        {view.may_change ? <strong>{t("faith-may-change")}</strong> : t("faith-when-to-change")}
        {view.next_slots_with && ` ${t("faith-next-slots", { civic: view.next_slots_with })}`}
      </p>
      {view.gifts.length > 0 && (
        <Panel title={t("faith-pick-gift")}>
          <Cards cards={view.gifts} />
        </Panel>
      )}
      <Panes
        label={t("faith-beliefs")}
        panes={view.hands.map((hand, place) => ({
          id: String(place),
          title: hand.title,
          content: <Hand hand={hand} />,
        }))}
      />
      {view.shared.length > 0 && (
        <Panel title={t("faith-shared")}>
          <Cards cards={view.shared} />
        </Panel>
      )}
    </div>
  );
}

function Hand({ hand }: { hand: BeliefHand }) {
  const free = Array.from({ length: hand.slots - hand.slotted.length }, (_, slot) => slot);
  return (
    <Panel
      title={hand.title}
      aside={t("faith-slots-used", { used: hand.slotted.length, slots: hand.slots })}
    >
      <p class="muted">{hand.serves}</p>
      <div ref={useGroup()} class={`${css.cards} ${css.slots}`}>
        {hand.slotted.map((card) => (
          <Card key={card.id} card={card} slotted />
        ))}
        {free.map((slot) => (
          <div key={slot} class={`card ${css.freeSlot}`}>
            {t("faith-free-slot")}
          </div>
        ))}
      </div>
      <Cards cards={hand.others} />
    </Panel>
  );
}

function Cards({ cards }: { cards: BeliefCard[] }) {
  return (
    <div ref={useGroup()} class={css.cards}>
      {cards.map((card) => (
        <Card key={card.id} card={card} />
      ))}
    </div>
  );
}

function Card({ card, slotted }: { card: BeliefCard; slotted?: boolean }) {
  return (
    <div class={`card ${slotted ? "chosen" : ""} ${card.locked ? css.locked : ""}`}>
      <h3>
        {card.name} {slotted && <span class="badge">{t("faith-slotted")}</span>}
      </h3>
      <p>{card.about}</p>
      {card.locked && <small class="muted">{card.locked}</small>}
      <Actions of={card.actions ?? []} />
    </div>
  );
}
