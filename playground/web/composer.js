import { act } from "./api.js";
import { scrollToNewest } from "./channel.js";
import { byId, el } from "./dom.js";
import { openModal } from "./modal.js";
import { completions, suggest } from "./suggest.js";

/** @import {Scene} from "./types.js" */
/** @import {Offer, Suggestion} from "./suggest.js" */

const input = /** @type {HTMLInputElement} */ (byId("line"));
const list = byId("suggestions");

/** @type {Scene | undefined} */
let scene;
/** @type {Suggestion[]} */
let suggestions = [];
let highlighted = -1;

/** @param {Scene} newest whose commands and players are offered */
export function offerFrom(newest) {
  scene = newest;
}

/**
 * Sends a command or a chat line. If that fails, the line is back in the box to be corrected.
 * @param {string} text
 */
export async function send(text) {
  scrollToNewest();
  const { trouble, meant, modal } = await act(text.startsWith("/") ? "command" : "say", { text });
  byId("trouble").textContent = trouble;
  if (trouble) input.value ||= meant ?? text;
  if (modal) openModal(modal, () => input.focus());
}

/** @param {boolean} wanted */
function showOffers(wanted) {
  const offer = wanted && scene ? suggest(input.value, scene) : undefined;
  listOffer(offer);
  if (offer?.valueAt !== undefined) askTheBot(offer, offer.valueAt);
}

/**
 * @param {Offer} offer
 * @param {number} valueAt
 */
async function askTheBot(offer, valueAt) {
  const text = input.value;
  const { choices = [] } = await act("complete", { text });
  if (input.value !== text || byId("offers").hidden) return;
  listOffer({ ...offer, suggestions: [...completions(text.slice(0, valueAt), choices), ...offer.suggestions] });
}

/** @param {Offer | undefined} offer */
function listOffer(offer) {
  suggestions = offer?.suggestions ?? [];
  byId("offers").hidden = !offer;
  byId("offers-about").textContent = offer?.about ?? "";
  input.ariaExpanded = String(suggestions.length > 0);
  list.replaceChildren(
    ...suggestions.map(({ label, detail, line }, index) =>
      el("li", { id: `suggestion-${index}`, role: "option", onclick: () => take(line) }, el("b", {}, label), el("span", {}, detail)),
    ),
  );
  highlight(-1);
}

/** @param {number} index -1 for none */
function highlight(index) {
  highlighted = index;
  [...list.children].forEach((item, place) => (item.ariaSelected = String(place === index)));
  list.children[index]?.scrollIntoView({ block: "nearest" });
  input.setAttribute("aria-activedescendant", list.children[index]?.id ?? "");
}

/** @param {string} line */
function take(line) {
  input.value = line;
  input.focus();
  input.scrollLeft = input.scrollWidth;
  showOffers(true);
}

/** @returns {boolean} whether the line cannot be sent as it is, and the first suggestion is what it means */
function halfTyped() {
  const whole = suggestions.some(({ line }) => line.trim().toLowerCase() === input.value.trim().toLowerCase());
  return !whole && (/^\/\S*$/.test(input.value) || (suggestions.length === 1 && Boolean(suggestions[0].mends)));
}

input.onkeydown = (event) => {
  if (event.key === "Escape") showOffers(false);
  if (suggestions.length === 0 || event.shiftKey) return;
  if (event.key === "ArrowDown") highlight((highlighted + 1) % suggestions.length);
  else if (event.key === "ArrowUp") highlight((highlighted > 0 ? highlighted : suggestions.length) - 1);
  else if (event.key === "Tab" || (event.key === "Enter" && (highlighted >= 0 || halfTyped()))) {
    const { line, mends } = suggestions[Math.max(highlighted, 0)];
    const sends = event.key === "Enter" && highlighted < 0 && mends && !line.endsWith(":");
    take(line);
    if (sends) return;
  } else return;
  event.preventDefault();
};
input.oninput = input.onfocus = () => showOffers(true);
input.onblur = () => showOffers(false);
// The box keeps the focus, and a phone its keyboard, while a suggestion is pressed.
byId("offers").onmousedown = (event) => event.preventDefault();
byId("slash").onclick = () => take(input.value.startsWith("/") ? input.value : `/${input.value}`);
byId("composer").onsubmit = (event) => {
  event.preventDefault();
  const text = input.value.trim();
  input.value = "";
  showOffers(false);
  if (text) send(text);
};
