// Running script in a WebKitGTK page through its remote inspector.
import { EventEmitter, on, once } from "node:events";

/** The inspector disconnects on a long message, so a script is sent in chunks of this many characters. */
const CHUNK_LENGTH = 7000;

/** Opens a WebSocket. `messages` emits each parsed JSON message, and an error when the socket closes. @param {string} url */
async function openSocket(url) {
  const socket = new WebSocket(url);
  const messages = new EventEmitter();
  socket.onopen = () => messages.emit("open");
  socket.onmessage = ({ data }) => messages.emit("message", JSON.parse(data));
  socket.onclose = () => messages.listenerCount("error") && messages.emit("error", new Error(`the inspector at ${url} disconnected`));
  // Buffers from the start, since the inspector announces its targets as soon as the socket opens.
  const announcements = on(messages, "message");
  await once(messages, "open");
  return { messages, announcements, send: (/** @type {object} */ message) => socket.send(JSON.stringify(message)) };
}

/** Returns a function that evaluates a script in the page, or undefined if the inspector at `address` lists no page yet. @param {string} address */
export async function connectInspector(address) {
  const targetList = await fetch(`http://${address}/`).then((response) => response.text(), () => "");
  const path = targetList.includes("dioxus://") && targetList.match(/\/socket\/\d+\/\d+\/\w+/)?.[0];
  if (!path) return undefined;
  const { messages, announcements, send } = await openSocket(`ws://${address}${path}`);
  let [targetId, lastId] = ["", 0];
  for await (const [{ params }] of announcements) if (params?.targetInfo?.type === "page" && (targetId = params.targetInfo.targetId)) break;

  /** @param {string} method @param {object} params */
  async function callMethod(method, params) {
    const id = ++lastId;
    send({ id, method: "Target.sendMessageToTarget", params: { targetId, message: JSON.stringify({ id, method, params }) } });
    for await (const [message] of on(messages, "message")) {
      const reply = message.error ? message : JSON.parse(message.params?.message ?? "{}");
      if (reply.id !== id) continue;
      if (reply.error || reply.result.wasThrown) throw new Error(reply.error?.message ?? reply.result.result.description ?? reply.result.result.value);
      return reply.result.result;
    }
  }

  return async (/** @type {string} */ script) => {
    // Rejections are returned by value, and an Error serializes as an empty object.
    const wrappedScript = `(async () => ${script})().catch((error) => Promise.reject(String(error)))`;
    for (let offset = 0; offset < wrappedScript.length; offset += CHUNK_LENGTH) {
      await callMethod("Runtime.evaluate", { expression: `void (window.script ${offset ? "+=" : "="} ${JSON.stringify(wrappedScript.slice(offset, offset + CHUNK_LENGTH))})` });
    }
    const promise = await callMethod("Runtime.evaluate", { expression: "eval(window.script)" });
    return (await callMethod("Runtime.awaitPromise", { promiseObjectId: promise.objectId, returnByValue: true })).value;
  };
}
