import { el } from "./dom.js";
import { markup } from "./markup.js";

/** @import {Attachment, Embed, Message} from "./types.js" */

/**
 * Shows an uploaded picture. Nothing is ever loaded from another address.
 * @param {Message} message
 * @param {string} address an attachment:// URL
 * @param {string} [description]
 * @returns {HTMLElement | undefined}
 */
export function picture(message, address, description) {
  const file = message.files?.find((each) => `attachment://${each.filename}` === address);
  if (!file) return undefined;
  const image = el("img", { src: file.url, width: file.width, height: file.height, alt: description ?? file.description ?? file.filename });
  return el("a", { className: "picture", href: file.url, target: "_blank" }, image);
}

/**
 * @param {Message} message
 * @param {Embed} embed
 * @returns {HTMLElement}
 */
export function embedCard(message, embed) {
  const fields = (embed.fields ?? []).map((field) =>
    el("div", { className: field.inline ? "field inline" : "field" }, markup(field.nameHtml, "name"), markup(field.html)),
  );
  const card = el(
    "div",
    { className: embed.image ? "embed illustrated" : "embed" },
    embed.author && el("div", { className: "name" }, embed.author),
    markup(embed.titleHtml, "title"),
    markup(embed.html),
    fields.length > 0 && el("div", { className: "fields" }, ...fields),
    picture(message, embed.image),
    embed.footer && el("footer", {}, embed.footer),
  );
  if (embed.color) card.style.borderLeftColor = `#${embed.color.toString(16).padStart(6, "0")}`;
  return card;
}

/**
 * Shows the files that no embed does. A message of components alone shows only those that it points to.
 * @param {Message} message
 * @returns {(HTMLElement | undefined)[]}
 */
export function looseFiles(message) {
  if (message.components?.some((component) => !component.components)) return [];
  return (message.files ?? [])
    .filter((file) => !message.embeds?.some((embed) => embed.image === `attachment://${file.filename}`))
    .map((file) => (file.width ? picture(message, `attachment://${file.filename}`) : download(file)));
}

/**
 * @param {Attachment} file
 * @returns {HTMLElement}
 */
function download(file) {
  const link = el("a", { href: file.url, download: file.filename }, file.filename);
  return el("div", { className: "file" }, el("span", { ariaHidden: "true" }, "📄"), el("div", {}, link, el("small", {}, `${(file.bytes / 1024).toFixed(1)} KB`)));
}
