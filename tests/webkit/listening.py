"""`fracas`, with pages that note their errors. WebDriver can't listen from a page's first byte."""

from nicegui import ui

from fracas.__main__ import main
from fracas.web.fight import page

LISTENER = """<script>
{
  const noted = () => JSON.parse(sessionStorage.errors ?? "[]");
  const note = (...what) => (sessionStorage.errors = JSON.stringify([...noted(), what.join(" ")]));
  const unloaded = ({ src, href }) => `${src ?? href} didn't load`;
  addEventListener("error", (event) => note(event.message ?? unloaded(event.target)), true);
  addEventListener("unhandledrejection", (event) => note(event.reason));
  console.error = note; // Where Vue reports what it catches.
  window.takeErrors = () => {
    const errors = noted();
    sessionStorage.removeItem("errors");
    return errors;
  };
}
</script>"""

if __name__ == "__main__":
    ui.add_head_html(LISTENER, shared=True)
    page.PAGE += LISTENER.replace("{", "{{").replace("}", "}}")
    main()
