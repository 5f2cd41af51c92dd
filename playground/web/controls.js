import { el } from "./dom.js";
import { markup } from "./markup.js";
import { picture } from "./media.js";
import { ComponentType } from "./types.js";
import { word } from "./words.js";

/** @import {Component, Message, Option} from "./types.js" */
/** @typedef {(control: Component, value?: string) => void} OnUse */

/**
 * @param {Message} message
 * @param {OnUse} onUse
 * @returns {(HTMLElement | undefined)[]}
 */
export function components(message, onUse) {
  let rows = 0;
  return (message.components ?? []).map((component) => {
    if (component.type === ComponentType.text) return markup(component.html);
    if (component.type === ComponentType.gallery) {
      return el("div", { className: "gallery" }, ...(component.items ?? []).map((item) => picture(message, item.media.url, item.description)));
    }
    const row = ++rows;
    const controls = (component.components ?? []).map((control, index) =>
      control.type === ComponentType.select ? select(control, onUse) : button(control, row, index + 1, onUse),
    );
    return el("div", { className: "row" }, ...controls);
  });
}

/**
 * A disabled button stays focusable, so that the focus survives the edit that disables it.
 * @param {Component} control
 * @param {number} row
 * @param {number} column
 * @param {OnUse} onUse
 * @returns {HTMLElement}
 */
function button(control, row, column, onUse) {
  const element = el(
    "button",
    {
      className: `control button style-${control.style}`,
      ariaLabel: control.label ?? word("place", { name: control.emoji?.name ?? "", row, column }),
      ariaDisabled: String(Boolean(control.disabled)),
      onclick: () => control.disabled || onUse(control),
    },
    control.emoji && emoji(control.emoji.name),
    control.label,
  );
  element.dataset.customId = control.custom_id;
  return element;
}

/**
 * Discord's keycaps are white on blue, where some systems' are too pale to read on a disabled button.
 * @param {string} name
 * @returns {HTMLElement}
 */
function emoji(name) {
  return name.endsWith("\u20e3") ? el("span", { className: "emoji keycap" }, name[0]) : el("span", { className: "emoji" }, name);
}

/**
 * A menu, because the arrow keys would choose at once in a native select. As in Discord, it
 * keeps a choice until its message is edited, and making that choice again sends nothing.
 * @param {Component} control
 * @param {OnUse} onUse
 * @returns {HTMLElement}
 */
function select(control, onUse) {
  const options = control.options ?? [];
  let chosen = options.find((option) => option.default);
  const opener = el(
    "button",
    { className: chosen ? "control chosen" : "control", ariaHasPopup: "menu", ariaExpanded: "false", ariaDisabled: String(Boolean(control.disabled)) },
    chosen?.label ?? control.placeholder ?? word("options"),
  );
  const items = options.map((option) =>
    el(
      "button",
      { role: "menuitem", tabIndex: -1, onclick: () => choose(option) },
      option.emoji && el("span", { className: "emoji", ariaHidden: "true" }, option.emoji.name),
      el("span", {}, option.label, option.description && el("small", {}, option.description)),
    ),
  );
  const menu = el("div", { role: "menu", hidden: true }, ...items);
  const element = el("div", { className: "select" }, opener, menu);

  /** @param {boolean} open */
  function show(open) {
    menu.hidden = !open;
    opener.ariaExpanded = String(open);
    (open ? items[0] : opener).focus();
  }
  /** @param {Option} option */
  function choose(option) {
    show(false);
    if (option === chosen) return;
    chosen = option;
    opener.textContent = option.label;
    opener.classList.add("chosen");
    onUse(control, option.value);
  }
  opener.onclick = () => control.disabled || show(opener.ariaExpanded === "false");
  menu.onkeydown = (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Escape") show(false);
    if (!step) return;
    event.preventDefault();
    items.at((items.findIndex((item) => item === event.target) + step) % items.length)?.focus();
  };
  // Safari does not focus a pressed button, which would close the menu before the click.
  menu.onmousedown = (event) => event.preventDefault();
  element.addEventListener("focusout", (event) => {
    if (element.contains(/** @type {Node | null} */ (event.relatedTarget))) return;
    menu.hidden = true;
    opener.ariaExpanded = "false";
  });
  return element;
}
