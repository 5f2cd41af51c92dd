import { act, follow } from "./api.js";
import { clearMessages, showMessages } from "./channel.js";
import { offerFrom, send } from "./composer.js";
import { byId, el } from "./dom.js";
import { now, setNow, tellTimes } from "./markup.js";
import { avatar } from "./message.js";
import { moveSeat, seat } from "./seat.js";
import { describe, language, languages, word } from "./words.js";

/** @import {Named, Scene} from "./types.js" */
/** @import {Child} from "./dom.js" */

/** Starts over, for the seat's player and language. */
function sitDown() {
  seat.language = language().tag;
  translatePage();
  clearMessages();
  let first = true;
  follow(
    (scene) => {
      setNow(scene.now);
      tick();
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
  byId("here").title = word("more");
}

/** @param {Scene} scene */
function furnish(scene) {
  const focused = document.activeElement?.id;
  seat.player = scene.viewer;
  seat.channel = scene.channel;
  const here = channelName(scene.channels.find(({ id }) => id === scene.channel) ?? scene.channels[0]);
  byId("here").textContent = here;
  byId("greeting").textContent = word("welcome", { channel: here });
  byId("channels").replaceChildren(...scene.channels.map((channel) => radio("channel", channel.id, channelName(channel))));
  byId("skips").replaceChildren(
    skipButton(30, word("seconds", { count: 30 })),
    ...[1, 5].map((minutes) => skipButton(60 * minutes, word("minutes", { count: minutes }))),
    skipButton(3600, word("hours", { count: 1 })),
    skipButton(0, word("nextDay")),
  );
  byId("trouble").textContent = "";
  byId("players").replaceChildren(
    ...scene.players.map((player) =>
      radio(
        "player",
        player.id,
        avatar(player),
        el("span", { className: "username" }, player.username),
        player.moderator && el("small", {}, word("moderator")),
      ),
    ),
  );
  byId("languages").replaceChildren(
    ...languages.map(({ tag, name }) =>
      radio("language", tag, name),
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

/**
 * @param {Named} channel
 * @returns {string}
 */
function channelName(channel) {
  return channel.name ? `#${channel.name}` : word("group");
}

/**
 * @param {number} seconds 0 for the next midnight
 * @param {string} label
 * @returns {HTMLElement}
 */
function skipButton(seconds, label) {
  return el("button", { id: `skip-${seconds}`, onclick: () => manage("skip", { seconds }) }, label);
}

/**
 * Dims the host's buttons until the bot has caught up.
 * @param {"skip" | "restart"} verb
 * @param {object} details
 */
async function manage(verb, details) {
  byId("more").ariaBusy = "true";
  byId("trouble").textContent = (await act(verb, details)).trouble;
  byId("more").ariaBusy = "false";
}

function tick() {
  tellTimes(document);
  byId("time").textContent = now().toLocaleString(seat.language, { timeZone: "UTC", weekday: "short", day: "numeric", month: "short", hour: "2-digit", minute: "2-digit" });
}

byId("here").onclick = () => (byId("here").ariaExpanded = String(byId("here").ariaExpanded !== "true"));
byId("restart").onclick = () => manage("restart", {});
byId("line").focus();
sitDown();
setInterval(tick, 1000);
