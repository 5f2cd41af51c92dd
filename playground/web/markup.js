import { el } from "./dom.js";
import { seat } from "./seat.js";

/** @type {Record<string, Intl.DateTimeFormatOptions>} */
const timeStyles = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  s: { dateStyle: "short", timeStyle: "short" },
  S: { dateStyle: "short", timeStyle: "medium" },
};

/** @type {[Intl.RelativeTimeFormatUnit, number][]} */
const units = [["year", 31536000], ["day", 86400], ["hour", 3600], ["minute", 60]];

let ahead = 0;

/** @param {string} time by the playground's clock, which can be put forward */
export function setNow(time) {
  ahead = Date.parse(time) - Date.now();
}

/** @returns {Date} */
export function now() {
  return new Date(Date.now() + ahead);
}

/**
 * The one place where a string becomes markup. The server's markdown has escaped all that anybody typed.
 * @param {string | undefined} html
 * @param {string} [className]
 * @returns {HTMLElement | undefined}
 */
export function markup(html, className = "") {
  if (!html) return undefined;
  const element = el("div", { className: `markup ${className}`, innerHTML: html });
  tellTimes(element);
  return element;
}

/**
 * Words the timestamps below root, the relative ones as of now.
 * @param {ParentNode} root
 */
export function tellTimes(root) {
  for (const time of root.querySelectorAll("time")) {
    if (time.dataset.seconds) time.textContent = formatTime(Number(time.dataset.seconds), time.dataset.style || "f");
  }
}

/**
 * @param {number} seconds since 1970
 * @param {string} style one of Discord's letters
 * @returns {string}
 */
export function formatTime(seconds, style) {
  if (style !== "R") return new Date(seconds * 1000).toLocaleString(seat.language, timeStyles[style]);
  const wait = seconds - now().getTime() / 1000;
  const [unit, length] = units.find(([, each]) => Math.abs(wait) >= each) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(seat.language).format(Math.round(wait / length), unit);
}
