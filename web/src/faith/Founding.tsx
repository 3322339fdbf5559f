import { useEffect, useRef, useState } from "preact/hooks";
import { send } from "../api";
import type { Founding } from "../api/schema";
import { Button, isPhone, Panel, t } from "../ui";
import { Creed } from "./Creed";
import css from "./faith.module.css";

export function FoundingForm({ founding }: { founding: Founding }) {
  const [creed, setCreed] = useState("");
  const [wanted, setAffinity] = useState("");
  const affinities = founding.creeds.find((choice) => choice.creed.id === creed)?.affinities ?? [];
  const affinity = affinities.some(({ id }) => id === wanted) ? wanted : "";
  const nextChoice = useRef<HTMLFieldSetElement>(null);
  // On a phone it lies below all the creeds.
  useEffect(() => {
    if (creed && isPhone.peek()) nextChoice.current?.scrollIntoView({ block: "center" });
  }, [creed]);
  const unchosen = creed && affinity ? null : t("faith-unchosen");
  const found = (
    <Button
      label={t("faith-found")}
      look="primary"
      refusal={founding.refusal ?? unchosen}
      onPress={() => send({ do: "found_religion", creed, affinity })}
    />
  );
  return (
    <Panel title={t("faith-founding")} aside={!isPhone.value && found}>
      <p>
        {founding.refusal && <strong>{founding.refusal} </strong>}
        {t("faith-founding-about")}
      </p>
      <fieldset class={`${css.choices} ${css.narrow}`}>
        <legend>{t("faith-creed")}</legend>
        {founding.creeds.map((choice) => (
          <label key={choice.creed.id} class={creed === choice.creed.id ? "card chosen" : "card"}>
            <input type="radio" name="creed" onChange={() => setCreed(choice.creed.id)} />
            <Creed of={choice.creed} />
            <small class="muted">{t("faith-sphere-of", { sphere: choice.sphere })}</small>
          </label>
        ))}
      </fieldset>
      <fieldset ref={nextChoice} class={css.choices}>
        <legend>{t("faith-affinity")}</legend>
        {!creed && <p class="muted">{t("faith-creed-first")}</p>}
        {affinities.map((choice) => (
          <label key={choice.id} class={affinity === choice.id ? "card chosen" : "card"}>
            <input type="radio" name="affinity" onChange={() => setAffinity(choice.id)} />
            <strong>{choice.name}</strong>
            <small>{choice.about}</small>
          </label>
        ))}
      </fieldset>
      {isPhone.value && <div class={`stack ${css.founding}`}>{found}</div>}
    </Panel>
  );
}
