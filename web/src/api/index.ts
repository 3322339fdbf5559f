/** Everything the screens need from the server. Types come from `./schema` (`npm run types`). */

export {
  autopilot,
  onOutcome,
  type Result,
  send,
  sendAnother,
  stopAutopilot,
  undo,
  undosGiven,
} from "./commands";
export { afterSitting } from "./game";
export { dismiss, type Notice, notices, notify } from "./notices";
export {
  busy,
  leaveGame,
  openGame,
  passChair,
  resumeGame,
  type Session,
  session,
  takeSeat,
  useSession,
} from "./session";
export { setThumbnailSource } from "./thumbnail";
export {
  fetchView,
  useCheck,
  useLateView,
  useMessages,
  useView,
  useViewAtHand,
  useViewOrNull,
} from "./views";
