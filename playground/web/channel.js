import { byId } from "./dom.js";
import { focusControl, focusedControl, messageArticle } from "./message.js";

/** @import {Scene} from "./types.js" */

const list = byId("messages");

/** @type {Scene | undefined} */
let newest;

/**
 * Brings the list up to date, and touches only the messages that changed.
 * @param {Scene} scene
 */
export async function showMessages(scene) {
  newest = scene;
  const shown = new Map([...list.querySelectorAll("article")].map((article) => [article.id, article]));
  const articles = scene.messages.map((message) => {
    const old = shown.get(`message-${message.id}`);
    return old?.dataset.version === message.version ? old : messageArticle(message, scene);
  });
  // A picture that loads after its edit would flicker.
  const pictures = articles.filter((article) => !article.isConnected).flatMap((article) => [...article.querySelectorAll("img")]);
  await Promise.allSettled(pictures.map((image) => image.decode()));
  if (scene !== newest) return;

  const kept = new Set(articles.map((article) => article.id));
  for (const [id, article] of shown) if (!kept.has(id)) article.remove();
  articles.forEach((article, index) => {
    const old = shown.get(article.id);
    if (!old) {
      list.insertBefore(article, list.children[index] ?? null);
      if (scene.messages[index].origin?.user.id === scene.viewer) scrollToNewest();
    } else if (old !== article) {
      const place = focusedControl(old);
      old.replaceWith(article);
      focusControl(article, place);
    }
  });
}

export function clearMessages() {
  newest = undefined;
  list.replaceChildren();
}

export function scrollToNewest() {
  byId("scroller").scrollTop = 0; // It scrolls from its foot.
}
