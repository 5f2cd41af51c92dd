// Who plays in this tab, where, and in which language. It lives in the address, so each tab has its own.

const query = new URLSearchParams(location.search);

export const seat = {
  player: query.get("player") ?? "",
  channel: query.get("channel") ?? "",
  language: query.get("language") ?? navigator.language,
};

/** @param {Partial<typeof seat>} change */
export function moveSeat(change) {
  history.replaceState(null, "", `?${new URLSearchParams(Object.assign(seat, change))}`);
}
