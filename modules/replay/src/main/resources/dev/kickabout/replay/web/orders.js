import { post, server } from "./documents.js";
import { byId, fill, html, menu, setText, typed, valueOf } from "./dom.js";
import { PATTERNS, USUAL, choicesFor, completions } from "./menus.js";
/** @import {Run} from "./run.js" */

const TYPING_PAUSE_MILLISECONDS = 200;

/** Puts a rule together, and while the team listens, gives it as an order or drops one. */
export class OrderDesk {
  #rule = typed("order-rule", HTMLInputElement);
  #name = typed("order-name", HTMLInputElement);
  #timer = 0;
  /** Counts the questions to the server, so that a slow answer to an old one is not shown. */
  #asked = 0;

  /** @param {Run} run */
  constructor(run) {
    this.run = run;
    const names = PATTERNS.map(({ words }, at) => [
      String(at),
      words.replace(/\{(\w+)\}/g, "[$1]"),
    ]);
    byId("patterns").append(menu({ id: "pattern" }, [["", "Choose a common rule…"], ...names]));
    byId("pattern").addEventListener("change", () => this.#choose());
    byId("slots").addEventListener("change", () => this.#compose());
    this.#rule.addEventListener("input", () => this.#edited());
    this.#name.addEventListener("input", () => this.#edited());
    byId("order-form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.#ask("orders", { name: this.#name.value, rule: this.#rule.value }, "Given. ");
    });
    byId("standing").addEventListener("click", ({ target }) => {
      const drop = target instanceof Element && target.getAttribute("data-drop");
      if (drop) {
        this.#ask("orders", { drop }, `“${drop}” is dropped.`);
      }
    });
    this.#complete();
  }

  get #listening() {
    return this.run.index.live && this.run.index.desk.length > 0 && !server.gone;
  }

  get #vocabulary() {
    return this.run.index.desk[0] ?? USUAL;
  }

  show() {
    const orders = this.#listening ? this.run.index.orders : [];
    setText("order-title", this.#listening ? "Give an order" : "Put a rule together");
    byId("order-give").hidden = !this.#listening;
    byId("order-naming").hidden = !this.#listening;
    fill("standing", [JSON.stringify(orders)], () =>
      orders.map(({ name, rule }) =>
        html(
          "li",
          {},
          html(
            "button",
            { type: "button", "data-drop": name, "data-key": name, "aria-label": `Drop ${name}` },
            "Drop",
          ),
          name === rule ? "" : ` ${name} `,
          html("code", {}, rule),
        ),
      ),
    );
  }

  #choose() {
    const pieces = this.#pattern()?.words.split(/\{(\w+)\}/) ?? [];
    byId("slots").replaceChildren(
      ...(pieces.length > 1 ? pieces : []).map((piece, at) =>
        at % 2 ? menu({ "aria-label": piece }, choicesFor(piece, this.#vocabulary)) : piece,
      ),
    );
    this.#compose();
  }

  #pattern() {
    return PATTERNS.find((_, at) => String(at) === valueOf(byId("pattern")));
  }

  #compose() {
    this.#rule.value =
      this.#pattern()?.formula(...Array.from(byId("slots").children, valueOf)) ?? this.#rule.value;
    this.#edited();
  }

  #complete() {
    byId("completions").replaceChildren(
      ...completions(this.#rule.value, this.#vocabulary).map((value) => html("option", { value })),
    );
  }

  #edited() {
    this.#complete();
    clearTimeout(this.#timer);
    const [name, rule] = [this.#name.value, this.#rule.value.trim()];
    if (this.#listening && rule) {
      this.#timer = setTimeout(
        () => this.#ask("orders/check", { name, rule }, ""),
        TYPING_PAUSE_MILLISECONDS,
      );
    } else {
      this.#asked++;
      this.#answer(
        rule &&
          "Give it to a team with --rule, in its rules.yaml, or here while you watch it live.",
        false,
      );
    }
  }

  /**
   * @param {string} path
   * @param {object} body
   * @param {string} done what to say first if the server agrees
   */
  async #ask(path, body, done) {
    clearTimeout(this.#timer);
    const number = ++this.#asked;
    const { sentence = "", verdict = "", refusal } = await post(path, body);
    if (number === this.#asked) {
      this.#answer(refusal ?? `${done}${sentence} ${verdict}`, Boolean(refusal));
    }
  }

  /**
   * @param {string} text
   * @param {boolean} refused
   */
  #answer(text, refused) {
    setText("order-answer", text);
    byId("order-answer").classList.toggle("refused", refused);
  }
}
