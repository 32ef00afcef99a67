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
});

/**
 * @param {Task} task
 * @returns {Promise<Reply<keyof Replies>>}
 */
async function answer(task) {
  const library = await loading;
  // In C a NUL would end the text, and so change the question.
  const copy = (/** @type {string} */ text) => BigInt(library.stringToNewUTF8(text.replaceAll("\0", "\uFFFD")));
  const texts = /** @type {const} */ ([copy(task.topic), copy(task.rule), copy(task.piles), copy(task.detail)]);
  const pointer = library._page_ask(...texts, Number(task.misere));
  const reply = JSON.parse(library.UTF8ToString(Number(pointer)));
  for (const text of [pointer, ...texts]) library._free(Number(text));
  return reply;
}

addEventListener("message", async (/** @type {MessageEvent<Task>} */ event) => {
  try {
    send({ reply: await answer(event.data) });
  } catch (error) {
    const isTooDeep = /call stack|recursion/i.test(String(error));
    const message = isTooDeep ? "this expression is too long for a browser, though not for the command" : String(error);
    send({ reply: { failure: { kind: "broken", message } } });
  }
});
