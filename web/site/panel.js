import { button, element, find } from "./dom.js";
import { showError } from "./field-errors.js";
import { sentence } from "./prose.js";
import { Solver } from "./solver.js";

/** Quick work shows no progress, which would only flicker. */
const quietMilliseconds = 300;

const headlines = { input: "", undecided: "Undecided", stopped: "Stopped", broken: "The solver failed" };

/** A section of the page. Each has a solver of its own, so that long work in one holds up no other. */
export class Panel {
  #solver = new Solver();
  #bar = element("progress", "");
  #count = element("span", "");
  #stop = button("Stop", () => this.#solver.cancel({ kind: "stopped", message: "no answer was reached" }));
  #busy = element("div", "busy", this.#bar, this.#count, this.#stop);
  #timer = 0;

  /** @param {string} id */
  constructor(id) {
    this.section = find(`#${id}`, HTMLElement);
    this.result = find(`#${id} .result`, HTMLElement);
    this.#bar.ariaLabel = "Progress";
    this.#busy.hidden = true;
    this.section.append(this.#busy);
  }

  /** @param {...(Node | string)} content */
  show(...content) {
    this.result.replaceChildren(...content);
  }

  /** Drops its work and its result. */
  clear() {
    this.#solver.cancel();
    this.#endProgress();
    this.show();
  }

  /**
   * Gives undefined if the task is dropped, or after adding its failure to the page.
   * @template {keyof Replies} Topic
   * @param {Topic} topic
   * @param {Question} question
   * @param {string} [detail]
   * @returns {Promise<Replies[Topic] | undefined>}
   */
  async ask(topic, question, detail = "") {
    const reply = await this.#solver.run({ ...question, topic, detail }, this.#startProgress());
    if (!reply) return undefined;
    this.#endProgress();
    if (!("failure" in reply)) return reply;
    this.#showFailure(reply.failure);
    return undefined;
  }

  /** @returns {(progress: Progress) => void} */
  #startProgress() {
    this.#endProgress();
    const start = performance.now();
    let share = "";
    this.#bar.removeAttribute("value");
    this.#timer = window.setInterval(() => {
      this.#count.textContent = `Working for ${Math.round((performance.now() - start) / 1000)} s${share}`;
      this.#busy.hidden = false;
    }, quietMilliseconds);
    return ({ done, total }) => {
      share = done ? `: ${done.toLocaleString("en")}${total ? ` of ${total.toLocaleString("en")}` : " so far"}` : "";
      if (total) this.#bar.value = done / total;
      else this.#bar.removeAttribute("value");
    };
  }

  #endProgress() {
    window.clearInterval(this.#timer);
    this.#busy.hidden = true;
  }

  /** @param {Failure} failure */
  #showFailure(failure) {
    const selector = `input[name=${failure.field}]`;
    const input = this.section.querySelector(selector) ?? document.querySelector(selector);
    if (input instanceof HTMLInputElement) {
      showError(input, failure);
      if (!this.section.contains(input))
        this.result.append(element("p", "quiet", `Mend the ${input.name} above first.`));
      return;
    }
    const headline = headlines[failure.kind];
    if (headline) this.result.append(element("p", "headline", headline));
    this.result.append(element("p", "", sentence(failure.message)));
  }
}
