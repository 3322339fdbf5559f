import { useState } from "preact/hooks";
import { send } from "../api";
import type { Founding } from "../api/schema";
import { Button, Panel } from "../ui";
import { Creed } from "./Creed";
import css from "./faith.module.css";

export function FoundingForm({ founding }: { founding: Founding }) {
  const [creed, setCreed] = useState("");
  const [wanted, setAffinity] = useState("");
  const affinities = founding.creeds.find((choice) => choice.creed.id === creed)?.affinities ?? [];
  const affinity = affinities.some(({ id }) => id === wanted) ? wanted : "";
  const unchosen = creed && affinity ? null : "Choose a creed and an affinity.";
  const found = (
    <Button
      label="Found the religion"
      look="primary"
      refusal={founding.refusal ?? unchosen}
      onPress={() => send({ do: "found_religion", creed, affinity })}
    />
  );
  return (
    <Panel title="Found a religion" aside={found}>
      <p>
        {founding.refusal && <strong>{founding.refusal} </strong>}
        No creed is better than another. Its sphere decides who counts you as kin, and its first
        centre rises in your capital.
      </p>
      <fieldset class={`${css.choices} ${css.narrow}`}>
        <legend>Creed</legend>
        {founding.creeds.map((choice) => (
          <label key={choice.creed.id} class={creed === choice.creed.id ? "card chosen" : "card"}>
            <input type="radio" name="creed" onChange={() => setCreed(choice.creed.id)} />
            <Creed of={choice.creed} />
            <small class="muted">Sphere: {choice.sphere}</small>
          </label>
        ))}
      </fieldset>
      <fieldset class={css.choices}>
        <legend>Regional affinity</legend>
        {!creed && (
          <p class="muted">Choose a creed to see those that are open to it in your land.</p>
        )}
        {affinities.map((choice) => (
          <label key={choice.id} class={affinity === choice.id ? "card chosen" : "card"}>
            <input type="radio" name="affinity" onChange={() => setAffinity(choice.id)} />
            <strong>{choice.name}</strong>
            <small>{choice.about}</small>
          </label>
        ))}
      </fieldset>
    </Panel>
  );
}
