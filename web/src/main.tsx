import { render } from "preact";
import "./theme";
import { resumeGame, useSession } from "./api";
import { isLockedOut } from "./api/http";
import { takeKeyFromAddress } from "./api/keys";
import { followFriends } from "./api/stream";
import { heedFriends } from "./friends/hearing";
import { WaitingRoom } from "./friends/WaitingRoom";
import { Game } from "./shell/Game";
import { startSound } from "./sound";
import { Handover } from "./start/Handover";
import { KeyWanted } from "./start/KeyWanted";
import { ReplaceOffer } from "./start/mods";
import { Notices } from "./start/Notices";
import { StartScreen } from "./start/StartScreen";
import { keepFocus } from "./ui/focus";
import { followAddress } from "./ui/navigation";
import { TipLayer } from "./ui/Tip";

/** A canvas does not wait for its fonts as text does. */
const MAP_FONTS = [
  '1em "IM Fell English SC"',
  'italic 1em "IM Fell English"',
  "700 1em Alegreya",
  '700 1em "Alegreya Sans"',
];

function Page() {
  const session = useSession();
  if (isLockedOut.value) return <KeyWanted />;
  if (!session) return <StartScreen />;
  if (session.waiting) return <WaitingRoom />;
  if (session.sitting === null) return <Handover />;
  return <Game key={session.sitting} />;
}

await takeKeyFromAddress();
await Promise.all([resumeGame(), ...MAP_FONTS.map((font) => document.fonts.load(font))]);
followAddress();
followFriends();
heedFriends();
keepFocus();
startSound();
render(
  <>
    <Page />
    <ReplaceOffer />
    <Notices />
    <TipLayer />
  </>,
  document.getElementById("app") ?? document.body,
);
