import { seat } from "./seat.js";
import { language, word } from "./words.js";

/** @import {Result, Scene} from "./types.js" */

/** @type {WebSocket | undefined} */
let socket;

/**
 * Follows what the seat's player sees, in place of whoever was followed before.
 * @param {(scene: Scene) => void} onScene
 * @param {() => void} onLost
 */
export function follow(onScene, onLost) {
  const own = new WebSocket(`ws://${location.host}/api/events?${new URLSearchParams(seat)}`);
  socket?.close();
  socket = own;
  own.onmessage = (event) => own === socket && onScene(JSON.parse(event.data));
  own.onclose = () => {
    if (own !== socket) return;
    onLost();
    setTimeout(() => own === socket && follow(onScene, onLost), 2000);
  };
}

/**
 * Acts as the seat's player. `trouble` is "" if all went well.
 * @param {"command" | "complete" | "say" | "press" | "submit" | "dismiss" | "skip" | "restart"} verb
 * @param {object} details
 * @returns {Promise<Result & {trouble: string}>}
 */
export async function act(verb, details) {
  const body = JSON.stringify({ player: seat.player, channel: seat.channel, locale: language().locale, ...details });
  try {
    /** @type {Result} */
    const result = await (await fetch(`api/${verb}`, { method: "POST", body })).json();
    return { ...result, trouble: result.refusal ?? (result.failure ? word("failed", { reason: result.failure }) : "") };
  } catch {
    return { trouble: word("offline") };
  }
}
