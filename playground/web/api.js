import { seat } from "./seat.js";
import { language, word } from "./words.js";

/** @import {Modal, Result, Scene} from "./types.js" */

/** @type {EventSource | undefined} */
let source;

/**
 * Follows what the seat's player sees, in place of whoever was followed before.
 * @param {(scene: Scene) => void} onScene
 * @param {() => void} onLost
 */
export function follow(onScene, onLost) {
  source?.close();
  source = new EventSource(`api/events?player=${encodeURIComponent(seat.player)}`);
  source.onmessage = (event) => onScene(JSON.parse(event.data));
  source.onerror = onLost;
}

/**
 * Acts as the seat's player. `trouble` is "" if all went well.
 * @param {"command" | "say" | "press" | "submit" | "dismiss"} verb
 * @param {object} details
 * @returns {Promise<{trouble: string, modal?: Modal}>}
 */
export async function act(verb, details) {
  const body = JSON.stringify({ player: seat.player, locale: language().locale, ...details });
  try {
    /** @type {Result} */
    const { refusal, failure, modal } = await (await fetch(`api/${verb}`, { method: "POST", body })).json();
    if (refusal) return { trouble: word("refused", { reason: refusal }) };
    return { trouble: failure ? word("failed", { reason: failure }) : "", modal };
  } catch {
    return { trouble: word("offline") };
  }
}
