// Subscribing this browser to pushes.

import { ROOT } from "./connection.js";
import { element } from "./dom.js";
import { tell } from "./messages.js";
import { send, settle } from "./requests.js";

/** Asks for permission, subscribes and tells the server. The button holds what to say if that fails. @param {HTMLElement} button */
export async function turnPushOn(button) {
  const { cannot = "", install = "", blocked = "" } = button.dataset;
  if (!("PushManager" in window)) {
    tell("standalone" in navigator ? install : cannot, true); // iOS pushes only to an app on the Home Screen.
    return;
  }
  if ((await Notification.requestPermission()) !== "granted") {
    tell(blocked, true);
    return;
  }
  try {
    await navigator.serviceWorker.register(new URL("worker.js", ROOT));
    const { pushManager } = await navigator.serviceWorker.ready;
    await (await pushManager.getSubscription())?.unsubscribe(); // It may be an earlier reader's.
    const options = { userVisibleOnly: true, applicationServerKey: element("notifications")?.dataset.key };
    const { endpoint, keys } = (await pushManager.subscribe(options)).toJSON();
    settle(await send("form", { form: { kind: "notify", subscription: { endpoint, ...keys } } }));
  } catch {
    tell(cannot, true);
  }
}

/** Ends this browser's subscription, so that its next reader gets none of the last one's pushes. */
export async function endPush() {
  const registration = await navigator.serviceWorker?.getRegistration(ROOT);
  const subscription = await registration?.pushManager?.getSubscription();
  if (!subscription) return;
  await subscription.unsubscribe();
  await send("form", { form: { kind: "end-push", endpoint: subscription.endpoint } });
}
