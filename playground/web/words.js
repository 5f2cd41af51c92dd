import { seat } from "./seat.js";

/** @import {Described, Language} from "./types.js" */

/** @type {Language[]} The default comes first. */
export const languages = await (await fetch("api/languages")).json();

/** @returns {Language} the seat's, or the closest to it */
export function language() {
  const tagged = (/** @type {string} */ tag) => languages.find((each) => each.tag === tag);
  return tagged(seat.language) ?? tagged(seat.language.split("-")[0]) ?? languages[0];
}

/**
 * @param {string} key in the locale files, after "playground."
 * @param {Record<string, string | number>} [values]
 * @returns {string}
 */
export function word(key, values = {}) {
  return language().words[key].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * @param {Described} described
 * @returns {string}
 */
export function describe(described) {
  return described.description_localizations?.[language().locale] ?? described.description;
}
