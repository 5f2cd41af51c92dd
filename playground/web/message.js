import { act } from "./api.js";
import { components } from "./controls.js";
import { el } from "./dom.js";
import { formatTime, markup } from "./markup.js";
import { embedCard, looseFiles } from "./media.js";
import { openModal } from "./modal.js";
import { word } from "./words.js";

/** @import {Component, Message, Scene, User} from "./types.js" */

const faces = new Map([
  ["Fox", "🦊"],
  ["Owl", "🦉"],
  ["Badger", "🦡"],
  ["Jürgen", "🐻"],
  ["Hedgehog of the Northern Meadows", "🦔"],
  ["xX_Wolfgang_Wolverine_2000_Xx", "🐺"],
]);

/**
 * @param {User} user
 * @returns {HTMLElement}
 */
export function avatar(user) {
  return el("span", { className: "avatar", ariaHidden: "true" }, user.bot ? el("img", { src: "icon.svg", alt: "" }) : faces.get(user.username));
}

/**
 * @param {Message} message
 * @param {Scene} scene
 * @returns {HTMLElement}
 */
export function messageArticle(message, scene) {
  const trouble = el("p", { className: "trouble", role: "alert" });
  const article = el(
    "article",
    { id: `message-${message.id}` },
    context(message, scene),
    avatar(message.author),
    el(
      "header",
      {},
      el("b", {}, message.author.username),
      message.author.bot && el("span", { className: "badge" }, word("app")),
      el("time", { dateTime: message.time }, formatTime(Date.parse(message.time) / 1000, "t")),
    ),
    el(
      "div",
      { className: "body" },
      markup(message.html),
      ...looseFiles(message),
      ...(message.embeds ?? []).map((embed) => embedCard(message, embed)),
      ...components(message, use),
      message.reactions && el("div", { className: "reactions" }, ...message.reactions.map((emoji) => el("span", {}, `${emoji} 1`))),
      trouble,
      message.private && privateNotice(message),
    ),
  );
  showUncachedAsIds(article, message, scene);
  article.dataset.version = message.version;
  article.classList.toggle("private", message.private);
  article.classList.toggle("pinged", message.pinged?.includes(scene.viewer) ?? false);
  return article;

  /**
   * @param {Component} control
   * @param {string} [value]
   */
  async function use(control, value) {
    const place = focusedControl(article);
    const result = await act("press", { version: message.version, customId: control.custom_id, value });
    // An edit may have replaced this article by now.
    const current = () => document.getElementById(article.id);
    current()?.querySelector(".trouble")?.replaceChildren(result.trouble);
    if (result.modal) openModal(result.modal, () => focusControl(current(), place));
  }
}

/**
 * Discord's client knows only the users who have shown up in the channel, and those whom a message pings.
 * @param {HTMLElement} article
 * @param {Message} message
 * @param {Scene} scene
 */
function showUncachedAsIds(article, message, scene) {
  const cached = [scene.viewer, ...(message.pinged ?? []), ...scene.messages.flatMap((each) => [each.author.id, each.origin?.user.id])];
  for (const mention of article.querySelectorAll("[data-user]")) {
    const id = mention.getAttribute("data-user") ?? "";
    if (!cached.includes(id)) mention.textContent = `<@${id}>`;
  }
}

/**
 * @param {HTMLElement} article
 * @returns {number} the place of the control that has the focus, or -1
 */
export function focusedControl(article) {
  const focused = document.activeElement;
  const control = focused?.closest(".select")?.querySelector(".control") ?? focused;
  return [...article.querySelectorAll(".control")].findIndex((each) => each === control);
}

/**
 * @param {HTMLElement | null} article
 * @param {number} place from focusedControl; past the end, the last control takes the focus
 */
export function focusControl(article, place) {
  const controls = /** @type {HTMLElement[]} */ ([...(article?.querySelectorAll(".control") ?? [])]);
  if (place >= 0) (controls[place] ?? controls.at(-1))?.focus({ preventScroll: true });
}

/**
 * The line above a message: the command that it answers, or the message that it replies to.
 * @param {Message} message
 * @param {Scene} scene
 * @returns {HTMLElement | undefined}
 */
function context(message, scene) {
  const { origin } = message;
  if (origin?.name) return el("p", { className: "context" }, word("used", { user: origin.user.username, command: `/${origin.name}` }));
  const quoted = scene.messages.find((other) => other.id === message.replyTo);
  return quoted && el("p", { className: "context" }, el("b", {}, quoted.author.username), " ", markup(quoted.html)?.textContent ?? "");
}

/**
 * @param {Message} message
 * @returns {HTMLElement}
 */
function privateNotice(message) {
  const dismiss = el("button", { onclick: () => act("dismiss", { version: message.version }) }, word("dismiss"));
  return el("p", { className: "notice" }, word("private"), " · ", dismiss);
}
