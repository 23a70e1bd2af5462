// Posts that a script makes itself, such as a tap on a map.
import { problemIn, toast } from "./notices.js";
import { writeHeaders } from "./requests.js";
import { refreshUnlessLive } from "./stream.js";

let latest = Promise.resolve();

/** One at a time, so that quick changes land as they were made. Resolves to whether it worked. */
export function post(address, fields) {
  return (latest = latest.then(async () => {
    const request = { method: "POST", headers: writeHeaders(), body: new URLSearchParams(fields) };
    const reply = await fetch(address, request).catch(() => ({ status: 0, text: () => "" }));
    if (reply.ok) refreshUnlessLive();
    else toast(problemIn(reply.status, await reply.text()).detail);
    return Boolean(reply.ok);
  }));
}
