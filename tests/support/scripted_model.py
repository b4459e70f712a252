"""A model that follows a script, in whichever of OpenAI's two APIs it is asked."""

import json

from support.endpoint import Reply, call, call_item, error, response, say, text_item


def following(script):
    """`script` has, by the user's words, the model's steps: each a text, or a call as (name, arguments)."""

    def answer(request):
        items = request.get("messages") or request["input"]
        last = max(at for at, item in enumerate(items) if item.get("role") == "user")
        said = json.dumps(items[last]["content"])
        done = sum(item.get("role") == "tool" or "output" in item for item in items[last:])
        if not (steps := next((steps for words, steps in script.items() if words in said), None)):
            return error(400, "The model is away.")
        step, name = steps[done], f"{len(items)}"
        if "messages" in request:
            reply = say(step) if isinstance(step, str) else call(*step, id=f"call_{name}")
        elif isinstance(step, str):
            reply = response(text_item(step, id=f"msg_{name}", status="completed"))
        else:
            reply = response(call_item(*step, id=f"call_{name}") | {"id": f"fc_{name}"})
        usage = {"total_tokens": 110} | reply.body["usage"]
        return Reply(reply.body | {"id": name, "model": "m", "created": 1, "created_at": 1, "usage": usage})

    return answer
