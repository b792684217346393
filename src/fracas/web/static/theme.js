// Light or dark: the system's, unless this browser has been told otherwise.
window.fracasTheme = (() => {
  const KEY = "fracas-theme";
  const system = matchMedia("(prefers-color-scheme: dark)");
  let chosen = null;
  try {
    chosen = localStorage.getItem(KEY);
  } catch {} // Storage may be forbidden. The choice then lasts as long as the page.

  const systems = () => (system.matches ? "dark" : "light");

  function apply() {
    const theme = chosen ?? systems();
    document.documentElement.dataset.theme = theme;
    window.Quasar?.Dark.set(theme === "dark");
  }

  function toggle() {
    const other = (chosen ?? systems()) === "dark" ? "light" : "dark";
    chosen = other === systems() ? null : other;
    try {
      chosen ? localStorage.setItem(KEY, chosen) : localStorage.removeItem(KEY);
    } catch {}
    apply();
  }

  system.addEventListener("change", apply);
  apply();
  return { apply, toggle };
})();
