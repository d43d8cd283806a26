// Gives a line for each fault that axe finds in the page, or null if the page changed meanwhile.

const TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
// By name, as a run by tags would leave out the rules that are off by default.
const rules = axe.getRules(TAGS).map(({ ruleId }) => ruleId);
const DARK = /\(prefers-color-scheme: ?dark\)/;

/** Not every driver can change the device's setting, so the dark rules are made to apply. */
function darken() {
  const all = (list) => [...(list.cssRules ?? [])].flatMap((rule) => [rule, ...all(rule)]);
  const queries = [...document.styleSheets].flatMap(all).map(({ media }) => media);
  const dark = queries.filter((it) => DARK.test(it?.mediaText)).map((it) => [it, it.mediaText]);
  if (dark.length === 0) return null;
  const { style } = document.documentElement;
  for (const [query, text] of dark) query.mediaText = text.replace(DARK, "(width)");
  style.colorScheme = "dark";
  return () => {
    for (const [query, text] of dark) query.mediaText = text;
    style.colorScheme = "";
  };
}

/** A busy button takes no press, and WCAG asks no contrast of an inactive control. */
function isDimmedWhileItWaits(rule, element) {
  return rule === "color-contrast" && element.closest(".button[aria-busy], #page[aria-busy]");
}

async function faults(scheme) {
  // Half way through a fade, any text is faint.
  for (const animation of document.getAnimations())
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  const options = { runOnly: rules, resultTypes: ["violations"], elementRef: true };
  const { violations } = await axe.run(options);
  return violations.flatMap(({ id, nodes }) =>
    nodes
      .filter(({ element }) => !isDimmedWhileItWaits(id, element))
      .map(
        ({ html, failureSummary }) =>
          `${id} in ${scheme} at ${probe.view()}: ${html.slice(0, 200)} ${failureSummary}`,
      ),
  );
}

async function audit() {
  let hasChanged = false;
  const watcher = new MutationObserver(() => (hasChanged = true));
  watcher.observe(document.body, { subtree: true, childList: true, attributes: true });
  const found = await faults("light");
  const lighten = darken();
  if (lighten) found.push(...(await faults("dark").finally(lighten)));
  watcher.disconnect();
  return hasChanged && found.length > 0 ? null : found;
}

return audit();
