// The service worker. It shows pushes, and opens their game on a tap. It caches nothing.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

worker.addEventListener("push", (event) => {
  const { title, body, path } = event.data?.json() ?? {};
  const options = { body, tag: path, renotify: true, icon: "static/icon-192.png", data: path };
  event.waitUntil(worker.registration.showNotification(title, options));
});

worker.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(new URL(event.notification.data, worker.registration.scope).href));
});

/** @param {string} address */
async function show(address) {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  await (tabs.find((tab) => tab.url === address)?.focus() ?? worker.clients.openWindow(address));
}
