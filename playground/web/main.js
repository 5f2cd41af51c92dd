import { follow } from "./api.js";
import { clearMessages, showMessages } from "./channel.js";
import { offerFrom, send } from "./composer.js";
import { byId, el } from "./dom.js";
import { tellTimes } from "./markup.js";
import { avatar } from "./message.js";
import { moveSeat, seat } from "./seat.js";
import { describe, language, languages, word } from "./words.js";

/** @import {Scene} from "./types.js" */
/** @import {Child} from "./dom.js" */

/** Starts over, for the seat's player and language. */
function sitDown() {
  seat.language = language().tag;
  translatePage();
  clearMessages();
  let first = true;
  follow(
    (scene) => {
      if (first) furnish(scene);
      first = false;
      offerFrom(scene);
      showMessages(scene);
    },
    () => {
      first = true;
      byId("trouble").textContent = word("offline");
    },
  );
}

function translatePage() {
  document.documentElement.lang = seat.language;
  for (const element of document.querySelectorAll("[data-word]")) {
    element.textContent = word(element.getAttribute("data-word") ?? "");
  }
  byId("line").setAttribute("placeholder", word("placeholder"));
  byId("line").ariaLabel = word("placeholder");
  byId("slash").ariaLabel = byId("suggestions").ariaLabel = word("commands");
  byId("send").ariaLabel = word("send");
}

/** @param {Scene} scene */
function furnish(scene) {
  const focused = document.activeElement?.id;
  seat.player = scene.viewer;
  byId("trouble").textContent = "";
  byId("players").replaceChildren(
    ...scene.players.map((player) =>
      radio("player", player.id, avatar(player), el("span", {}, player.username), player.moderator && el("small", {}, word("moderator"))),
    ),
  );
  byId("languages").replaceChildren(
    ...languages.map(({ tag, name }) =>
      radio("language", tag, el("span", { className: "wide" }, name), el("span", { className: "narrow" }, tag.toUpperCase())),
    ),
  );
  byId("starters").replaceChildren(
    ...scene.commands.map((command) =>
      el("button", { onclick: () => send(`/${command.name}`) }, el("b", {}, `/${command.name}`), el("span", {}, describe(command))),
    ),
  );
  if (focused) byId(focused)?.focus();
}

/**
 * @param {keyof typeof seat} name
 * @param {string} value
 * @param {Child[]} label
 * @returns {HTMLElement}
 */
function radio(name, value, ...label) {
  const input = el("input", { type: "radio", id: `${name}-${value}`, name, checked: seat[name] === value });
  input.onchange = () => {
    moveSeat({ [name]: value });
    sitDown();
  };
  return el("label", {}, input, ...label);
}

sitDown();
setInterval(() => tellTimes(document), 1000);
