// An assistant as a service with its own tool loop. It needs Node.js 18 or later, and no packages.
//
//   OPENAI_MODEL=NAME node service.mjs
//   pytest --tooltalk-agent=http://127.0.0.1:8787
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

const { OPENAI_MODEL, OPENAI_API_KEY, OPENAI_BASE_URL = "https://api.openai.com/v1", PORT = 8787 } = process.env;

async function post(url, token, body) {
  const headers = { "Content-Type": "application/json", Authorization: `Bearer ${token}` };
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}: ${await response.text()}`);
  return response.json();
}

async function answer({ messages, tools, callback }) {
  const usage = [];
  for (;;) {
    const request = { model: OPENAI_MODEL, messages, tools };
    const completion = await post(`${OPENAI_BASE_URL}/chat/completions`, OPENAI_API_KEY, request);
    const { message } = completion.choices[0];
    usage.push(completion.usage);
    if (!message.tool_calls?.length) return { reply: message.content ?? "", usage };
    messages.push(message);
    for (const call of message.tool_calls) {
      // In place of the real tool: { name, arguments } goes to the simulator.
      const result = await post(callback.url, callback.token, call.function);
      messages.push({ role: "tool", tool_call_id: call.id, content: JSON.stringify(result) });
    }
  }
}

const server = createServer(async (request, response) => {
  try {
    const body = JSON.stringify(await answer(await json(request)));
    response.writeHead(200, { "Content-Type": "application/json" }).end(body);
  } catch (error) {
    response.writeHead(500).end(error.stack);
  }
});
server.listen(PORT, "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}`));
