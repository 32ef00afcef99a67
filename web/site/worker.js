// Runs the library off the main thread, one task at a time.
import load from "./takeaway.js";

/** @param {WorkerMessage} message */
function send(message) {
  postMessage(message);
}

const loading = load({
  print(line) {
    const [done = 0, total = 0] = line.split(" ").map(Number);
    send({ progress: { done, total } });
  },
}).catch(() => undefined);
// After a failed download, Emscripten also rejects a promise that it keeps to itself.
addEventListener("unhandledrejection", (event) => event.preventDefault());

/**
 * @param {import("./takeaway.js").Library} library
 * @param {Task} task
 * @returns {Reply<keyof Replies>}
 */
function answer(library, task) {
  // In C a NUL would end the text, and so change the question.
  const copy = (/** @type {string} */ text) => BigInt(library.stringToNewUTF8(text.replaceAll("\0", "\uFFFD")));
  const texts = /** @type {const} */ ([copy(task.topic), copy(task.rule), copy(task.piles), copy(task.detail)]);
  const pointer = library._page_ask(...texts, Number(task.misere));
  const reply = JSON.parse(library.UTF8ToString(Number(pointer)));
  for (const text of [pointer, ...texts]) library._free(Number(text));
  return reply;
}

addEventListener("message", async (/** @type {MessageEvent<Task>} */ event) => {
  const library = await loading;
  try {
    send(library ? { reply: answer(library, event.data) } : { unloaded: true });
  } catch (error) {
    console.error(error);
    const message = /call stack|recursion/i.test(String(error))
      ? "this expression is too long for a browser, though not for the command"
      : "it stopped without an answer, perhaps for lack of memory";
    send({ reply: { failure: { kind: "broken", message } } });
  }
});
