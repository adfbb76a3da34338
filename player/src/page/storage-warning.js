import { button, html } from "../dom.js";
import { whenSavingFails } from "../store.js";

const TEXT =
  "This browser’s storage is full or switched off. What you do now is lost when you close the page.";

/** Says so, once, when the browser cannot keep something. */
export function warnOfFullStorage() {
  whenSavingFails(() => {
    whenSavingFails(() => {});
    const close = button("Close the warning", "close", () => warning.remove(), { class: "bare" });
    const warning = html("div", { class: "warning", role: "alert" }, html("p", {}, TEXT), close);
    document.body.append(warning);
  });
}
