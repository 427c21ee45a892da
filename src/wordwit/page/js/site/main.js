// On a static site this runs before the page does, and stands in for the server.

import { host } from "../api.js";
import { _ } from "../i18n.js";
import { deviceCard, keepForOffline } from "./device.js";
import { games, send, solver } from "./transport.js";

Object.assign(host, {
  send,
  patienceMs: null, // a first download may take minutes
  isStarting: () => !games.started,
  waitingText: () => _("Loading…"),
  deviceCard,
});
games.prepare();
addEventListener("answered", keepForOffline, { once: true });
// The solver can start while the player is still entering their rows.
addEventListener("hashchange", () => {
  if (/^#\/(assist|review)/.test(location.hash)) solver.prepare(["alone", "load_solver"]);
});
