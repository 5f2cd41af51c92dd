import { act } from "./api.js";
import { el } from "./dom.js";
import { markup } from "./markup.js";
import { ComponentType } from "./types.js";
import { word } from "./words.js";

/** @import {Component, Modal} from "./types.js" */

/**
 * Shows a modal until it is cancelled or its submit is answered.
 * @param {Modal} modal
 * @param {() => void} onClose
 */
export function openModal(modal, onClose) {
  if (document.querySelector("dialog")) return;
  const trouble = el("p", { className: "trouble", role: "alert" });
  const submit = el("button", { className: "button style-1" }, word("submit"));
  /** @type {HTMLFormElement} */
  const form = el(
    "form",
    { autocomplete: "off" },
    el("h2", {}, modal.title),
    ...modal.components.map((part) => (part.component ? field(part, part.component) : markup(part.html))),
    trouble,
    el("footer", {}, el("button", { type: "button", className: "button style-2", onclick: () => dialog.close() }, word("cancel")), submit),
  );
  /** @type {HTMLDialogElement} */
  const dialog = el("dialog", { ariaLabel: modal.title }, form);
  dialog.onclose = () => {
    dialog.remove();
    onClose();
  };
  form.onsubmit = async (event) => {
    event.preventDefault();
    submit.disabled = true;
    trouble.textContent = (await act("submit", { modal: modal.handle, values: Object.fromEntries(new FormData(form)) })).trouble;
    submit.disabled = false;
    if (!trouble.textContent) dialog.close();
  };
  document.body.append(dialog);
  dialog.showModal();
  // The second tap of a double one must not land on Cancel or Submit.
  form.style.pointerEvents = "none";
  setTimeout(() => form.style.removeProperty("pointer-events"), 400);
}

/**
 * @param {Component} label
 * @param {Component} input
 * @returns {HTMLElement}
 */
function field(label, input) {
  const common = { name: input.custom_id, required: input.required ?? true };
  const help = label.description && el("small", {}, label.description);
  if (input.type === ComponentType.radioGroup) {
    const radios = (input.options ?? []).map((option) =>
      el(
        "label",
        { className: "radio" },
        el("input", { ...common, type: "radio", value: option.value, checked: Boolean(option.default) }),
        el("span", {}, option.label, option.description && el("small", {}, option.description)),
      ),
    );
    return el("fieldset", {}, el("legend", {}, label.label), help, ...radios);
  }
  if (input.type === ComponentType.select) {
    const options = (input.options ?? []).map((option) => el("option", { value: option.value, selected: Boolean(option.default) }, option.label));
    return el("label", {}, el("b", {}, label.label), help, el("select", common, ...options));
  }
  const text = { ...common, value: input.value ?? "", placeholder: input.placeholder ?? "", maxLength: input.max_length ?? 4000 };
  return el("label", {}, el("b", {}, label.label), help, input.style === 2 ? el("textarea", text) : el("input", text));
}
