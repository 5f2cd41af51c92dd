import { seat } from "./seat.js";

const en = {
  title: "Parlor playground",
  standIn: "A stand-in for Discord, with the real bot",
  playAs: "Play as",
  language: "Language",
  tip: "Open a second tab as another player to share a game. Nothing here is kept or leaves this computer.",
  moderator: "moderator",
  welcome: "Welcome to #games",
  firstSteps: "Press a command to try it, or type / below to see its options.",
  placeholder: "Type / for a command, or chat",
  commands: "Commands",
  options: "Options",
  send: "Send",
  app: "APP",
  used: "{user} used {command}",
  private: "Only you can see this",
  dismiss: "Dismiss message",
  place: "{name}, row {row}, button {column}",
  failed: "This interaction failed: {reason}",
  refused: "Not sent: {reason}",
  offline: "The playground does not answer. Is it still running?",
  cancel: "Cancel",
  submit: "Submit",
};

/** @type {typeof en} */
const de = {
  title: "Parlor-Spielwiese",
  standIn: "Ein Ersatz für Discord, mit dem echten Bot",
  playAs: "Spielen als",
  language: "Sprache",
  tip: "Öffnen Sie einen zweiten Tab als jemand anderes, um ein Spiel zu teilen. Nichts hiervon bleibt oder verlässt diesen Rechner.",
  moderator: "Moderation",
  welcome: "Willkommen in #games",
  firstSteps: "Drücken Sie einen Befehl, oder tippen Sie unten /, um seine Optionen zu sehen.",
  placeholder: "/ für Befehle, oder chatten",
  commands: "Befehle",
  options: "Optionen",
  send: "Senden",
  app: "APP",
  used: "{user} hat {command} verwendet",
  private: "Nur Sie können dies sehen",
  dismiss: "Nachricht verwerfen",
  place: "{name}, Reihe {row}, Taste {column}",
  failed: "Diese Interaktion ist fehlgeschlagen: {reason}",
  refused: "Nicht gesendet: {reason}",
  offline: "Die Spielwiese antwortet nicht. Läuft sie noch?",
  cancel: "Abbrechen",
  submit: "Absenden",
};

/** @typedef {keyof typeof en} Word */

/**
 * @param {Word} key
 * @param {Record<string, string | number>} [values]
 * @returns {string}
 */
export function word(key, values = {}) {
  return { en, de }[seat.language][key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * @param {import("./types.js").Described} described
 * @returns {string}
 */
export function describe(described) {
  return described.description_localizations?.[seat.language] ?? described.description;
}
