"""A tool loop on the OpenAI SDK alone: pytest --tooltalk-agent=openai_loop:agent"""

import json
import os

from openai import OpenAI

client = OpenAI()
model = os.environ["OPENAI_MODEL"]


def agent(turn) -> str:
    while True:
        completion = client.chat.completions.create(model=model, messages=turn.messages, tools=turn.tools)
        turn.observe(completion)  # For its tokens.
        message = completion.choices[0].message
        if not message.tool_calls:
            return message.content or ""
        turn.messages.append(message.to_dict())
        for call in message.tool_calls:
            result = turn.call(call.function.name, call.function.arguments)
            turn.messages.append({"role": "tool", "tool_call_id": call.id, "content": json.dumps(result)})
