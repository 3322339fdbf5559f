import { bannerOf, nameOf } from "./catalog";
import { boldnessOf, initialsOf, outlineOf, tintOf } from "./glyphs";
import css from "./Icon.module.css";

interface IconProps {
  id: string;
  /** In em, so that it follows the text around it. */
  size?: number;
  /** Set when no words stand beside the icon. */
  labelled?: boolean;
}

/** The picture of a good, yield, unit, profession, building, terrain or idea; see icons.json. */
export function Icon({ id, size = 1.25, labelled = false }: IconProps) {
  const outline = outlineOf(id);
  return (
    <svg
      class={css.icon}
      viewBox="0 0 512 512"
      style={{ width: `${size}em`, height: `${size}em`, "--tint": tintOf(id) }}
      role="img"
      aria-hidden={!labelled}
      aria-label={labelled ? nameOf(id) : undefined}
    >
      {labelled && <title>{nameOf(id)}</title>}
      {outline ? <path d={outline} stroke-width={boldnessOf(id)} /> : <Monogram id={id} />}
    </svg>
  );
}

function Monogram({ id }: { id: string }) {
  return (
    <>
      <circle cx="256" cy="256" r="236" fill="none" stroke="currentColor" stroke-width="30" />
      <text x="256" y="350" font-size="280" font-weight="700" text-anchor="middle">
        {initialsOf(id)}
      </text>
    </>
  );
}

interface EmblemProps {
  /** A seat of the open game; without one, give `colour` and `emblem`. */
  seat?: number;
  colour?: string;
  emblem?: string;
  size?: number;
  /** Writes the nation's name after its shield. */
  named?: boolean;
}

/** A nation's shield: its colour, and an emblem that tells it apart without colour. */
export function Emblem({ seat, colour, emblem, size = 1.5, named = false }: EmblemProps) {
  const banner = bannerOf(seat ?? -1);
  const charge = emblem ?? banner.emblem;
  const outline = outlineOf(charge || "flag");
  const shield = (
    <svg
      class={css.icon}
      viewBox="0 0 100 100"
      style={{ width: `${size}em`, height: `${size}em` }}
      role="img"
      aria-hidden={named || seat === undefined}
      aria-label={banner.name}
    >
      <path
        class={css.field}
        d="M10 5H90V52Q90 82 50 97 10 82 10 52Z"
        fill={colour ?? banner.colour}
      />
      {outline ? (
        <path class={css.charge} transform="translate(20 15) scale(.117)" d={outline} />
      ) : (
        <text
          class={css.charge}
          x="50"
          y="62"
          font-size="52"
          font-weight="700"
          text-anchor="middle"
        >
          {initialsOf(charge)}
        </text>
      )}
    </svg>
  );
  if (!named) return shield;
  return (
    <span class="with-icon">
      {shield}
      {banner.name}
    </span>
  );
}
