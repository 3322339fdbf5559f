import { Frontispiece } from "./Frontispiece";
import css from "./start.module.css";

/** All that a browser without a good key is shown. */
export function KeyWanted() {
  return (
    <Frontispiece>
      <div class={`${css.titlePlate} sheet stack`}>
        <h1>Entrepôt</h1>
        <p class={css.motto}>This page opens with a link that holds a key.</p>
        <p>
          <strong>If a friend invited you,</strong> open the whole link that they sent. If it no
          longer works, they have made a new link for your seat: ask them for it.
        </p>
        <p>
          <strong>If this is your own game,</strong> look in the terminal where you ran{" "}
          <code>./play</code> or <code>entrepot play</code>, and open the whole address after
          “Entrepôt is at”. This browser will then remember it.
        </p>
      </div>
    </Frontispiece>
  );
}
