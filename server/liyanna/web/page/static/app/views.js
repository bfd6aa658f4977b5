// Chooses between the one box and the whole page. It runs before the first paint, so a phone opens on the box.
{
  const isApp = matchMedia("(display-mode: standalone), (pointer: coarse), (width < 44rem)").matches;

  const show = () => {
    const writing = location.hash ? location.hash === "#write" : isApp;
    document.documentElement.dataset.view = writing ? "write" : "page";
    return writing;
  };

  const go = () => {
    if (show()) return document.getElementById("box")?.focus();
    document.getElementById(location.hash.slice(1))?.scrollIntoView();
    if (!location.hash || location.hash === "#convert") document.getElementById("source")?.focus({ preventScroll: true });
  };

  // Where a keyboard covers the page instead of shrinking it, the box still has to end above the keys.
  const fit = () => {
    const { height = innerHeight, scale = 1 } = visualViewport ?? {};
    document.documentElement.style.setProperty("--visible", `${height * scale}px`);
  };

  addEventListener("hashchange", go);
  // A browser gives no field its `autofocus` when the address names a part of the page.
  addEventListener("DOMContentLoaded", go);
  visualViewport?.addEventListener("resize", fit);
  show();
}
