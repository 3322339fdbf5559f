import { useState } from "preact/hooks";
import { type Result, session, useView } from "../api";
import type { Action, UnitCard, UnitView } from "../api/schema";
import { aim, mode, select, selected } from "../map/focus";
import { useRoute } from "../map/MapCanvas";
import { goToUnit, nextOf, ownUnits, sendTo } from "../map/orders";
import {
  ActionButton,
  Button,
  Dialog,
  Figure,
  Group,
  hasKeyboard,
  Icon,
  isTouch,
  Name,
  openScreen,
  t,
  visitScreen,
} from "../ui";
import { outlineOf } from "../ui/glyphs";
import { Choices } from "./Question";
import css from "./UnitPanel.module.css";
import { UnitPicture } from "./UnitPicture";

const MOST_OF_STACK = 9;

export function UnitPanel() {
  const unit = selected.value;
  const view = useView("unit", unit === null ? null : { unit });
  if (!view) return null;
  const { card } = view;
  // Until the newly selected unit's view arrives, the last one's keys must order nobody about.
  const isStale = card.id !== unit;
  return (
    <section class={`${css.unitPanel} sheet`} aria-label={t("shell-selected-unit")}>
      <Group label={card.name} class={`line ${css.unitHeading}`}>
        <Button
          label={t("shell-about-unit", { unit: card.name })}
          class={css.portrait}
          look="icon"
          onPress={() => visitScreen("encyclopedia", { topic: card.type })}
        >
          <UnitPicture card={card} />
        </Button>
        <div class={css.facts}>
          <h2>{card.name}</h2>
          <Facts view={view} />
        </div>
        <div class={`row ${css.stackMates}`} data-slides>
          <Mates title={t("shell-aboard")} cards={view.passengers} />
          <Mates
            title={t("shell-also-here")}
            cards={view.others.slice(0, MOST_OF_STACK - view.passengers.length)}
          />
        </div>
      </Group>
      <Group label={t("shell-orders")} class={`row ${css.orders}`}>
        {mode.value === "going" || aim.value !== null ? (
          <Going unit={card.id} />
        ) : (
          <Orders view={view} isStale={isStale} />
        )}
      </Group>
    </section>
  );
}

function Mates({ title, cards }: { title: string; cards: UnitCard[] }) {
  return (
    <>
      {cards.length > 0 && <small class="muted">{title}</small>}
      {cards.map((card) => (
        <UnitButton key={card.id} card={card} onPress={() => select(card.id)} />
      ))}
    </>
  );
}

export function UnitButton({ card, onPress }: { card: UnitCard; onPress: () => void }) {
  return (
    <Button label={card.name} hint={card.doing} look="icon" class={css.token} onPress={onPress}>
      <UnitPicture card={card} />
    </Button>
  );
}

function Facts({ view }: { view: UnitView }) {
  return (
    <div class="row">
      <span class="with-icon">
        <Icon id="moves" />
        {t("shell-moves", { moves: view.moves })}
      </span>
      {view.attack > 0 && <Figure icon="attack" of={view.attack} />}
      <Figure icon="defence" of={view.defence} />
      {Object.entries(view.cargo).map(([good, tons]) => (
        <span key={good} class="with-icon">
          <Icon id={good} />
          {tons} <Name id={good} />
        </span>
      ))}
      <span class="muted">
        {[view.card.doing, ...view.notes]
          .filter(Boolean)
          .map((note) => note.replace(/\.$/, ""))
          .join(" · ")}
      </span>
      {view.hitch && <span class="bad">{view.hitch}</span>}
    </div>
  );
}

function iconOf({ command }: Action): string | undefined {
  return Object.values(command).findLast(
    (value): value is string => typeof value === "string" && Boolean(outlineOf(value)),
  );
}

function openIfFounded({ messages }: Result): void {
  const founded = messages.find(({ kind }) => kind === "settlement_founded");
  if (founded?.settlement && !session.peek()?.ended)
    openScreen("colony", { settlement: founded.settlement });
}

function Orders({ view, isStale }: { view: UnitView; isStale: boolean }) {
  const [showsMore, setShowsMore] = useState(false);
  const next = nextOf(ownUnits().filter((unit) => unit.idle && unit.id !== view.card.id));
  const startGoing = () => {
    mode.value = "going";
  };
  const enter = () => openScreen("colony", { settlement: view.settlement });
  return (
    <>
      <Button
        label={t("shell-go-to")}
        icon="go_to"
        small
        shortcut="g"
        hint={isTouch.value ? t("shell-go-to-by-touch") : t("shell-go-to-by-mouse")}
        onPress={startGoing}
      />
      {view.orders.map((action) => (
        <ActionButton
          key={action.label}
          action={action}
          icon={iconOf(action)}
          small
          once
          onDone={openIfFounded}
          {...(isStale && { shortcut: null })}
        />
      ))}
      {view.settlement > 0 && (
        <Button
          label={t("shell-visit")}
          icon="settlement"
          small
          shortcut="i"
          hint={t("shell-visit-hint")}
          onPress={enter}
        />
      )}
      {next && (
        <Button
          label={t("shell-wait")}
          icon="wait"
          small
          shortcut="w"
          hint={t("shell-wait-hint")}
          onPress={() => goToUnit(next)}
        />
      )}
      <Button
        label={t("shell-more")}
        small
        look="quiet"
        shortcut="m"
        onPress={() => setShowsMore(true)}
      />
      {showsMore && (
        <Dialog title={view.card.name} icon={view.card.icon} onClose={() => setShowsMore(false)}>
          <Choices actions={view.rare_orders} onDone={() => setShowsMore(false)} />
        </Dialog>
      )}
    </>
  );
}

function Going({ unit }: { unit: number }) {
  const route = useRoute();
  const tile = aim.value;
  const destinations = useView("destinations", mode.value === "going" ? { unit } : null);
  const stop = () => {
    if (selected.peek() === unit) select(unit);
  };
  return (
    <>
      {tile === null || !route ? (
        <span class="muted">
          {hasKeyboard.value ? t("shell-aim-by-keys") : t("shell-aim-by-touch")}
        </span>
      ) : (
        <Button
          label={route.go.label}
          refusal={route.go.refusal}
          icon="go_to"
          look="primary"
          small
          onPress={() => sendTo(tile)}
        />
      )}
      {route?.go.refusal && tile !== null && <span class="bad">{route.go.refusal}</span>}
      <Button label={t("ui-cancel")} look="quiet" small onPress={stop} />
      {destinations?.map((action) => (
        <ActionButton
          key={action.label}
          action={action}
          icon="settlement"
          small
          once
          onDone={stop}
        />
      ))}
    </>
  );
}
