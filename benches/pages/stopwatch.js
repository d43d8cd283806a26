// Runs before each page. `shown` gives the time from the start of the visit until the frame with
// the first seat, or with plain text, has been drawn, and what was asked of the network until then.

window.shown = new Promise((resolve) => {
  const watcher = new MutationObserver(() => {
    if (!document.querySelector(".seat, body > pre")) return;
    watcher.disconnect();
    const built = performance.now();
    requestAnimationFrame(() => setTimeout(() => resolve({ built, time: performance.now() })));
  });
  watcher.observe(document, { childList: true, subtree: true });
}).then(async ({ built, time }) => {
  // A request is listed once it has ended.
  await new Promise((resolve) => setTimeout(resolve, 1000));
  const [page] = performance.getEntriesByType("navigation");
  const files = performance.getEntriesByType("resource");
  // What passes through a service worker has no size of transfer.
  const isFetched = (it) => it.transferSize > 0 || it.initiatorType === "fetch";
  const requests = [page, ...files].filter((it) => it.startTime < built && isFetched(it));
  return {
    time,
    quickest_reply: Math.min(...requests.map((it) => it.responseEnd - it.startTime)),
    requests: requests.length,
    bytes: requests.reduce((sum, it) => sum + it.encodedBodySize, 0),
  };
});
