import copy
import json

import pytest

from plugins_sim.call import Rejection
from pytest_tooltalk.agents.model_agent import endpoint_agent
from pytest_tooltalk.agents.turn import TurnOver
from pytest_tooltalk.errors import Outage

from support.assistant import HELLO, SECOND_TURN, TOOLS, model_at, open_turn, take_turn
from support.endpoint import (
    USAGE,
    Reply,
    call,
    call_item,
    calls,
    completion,
    events,
    response,
    say,
    tool_call,
)

MILK = call("AddNote", {"text": "milk"})
TAGGED = '<tool_call>{"name": "AddNote", "arguments": {"text": "milk"}}</tool_call>'


def test_parallel_calls_are_run_and_answered_in_order(serve):
    both = calls(tool_call("AddNote", {"text": "milk"}, "a"), tool_call("ListNotes", {}, "b"))
    endpoint = serve(both, say("Noted."))
    before = copy.deepcopy((HELLO, TOOLS))
    turn, reply = take_turn(model_at(endpoint.url))
    assert reply == "Noted."
    assert [(m["tool_call_id"], json.loads(m["content"])) for m in turn.trail[1:3]] == [
        ("a", {"added": "milk"}),
        ("b", {"notes": ["milk"]}),
    ]
    assert endpoint.requests[1] == {"model": "m", "messages": HELLO + turn.trail[:3], "tools": TOOLS}
    assert turn.trail[3:] == [{"role": "assistant", "content": "Noted."}]
    assert [(u.role, u.prompt_tokens, u.completion_tokens, u.requests) for u in turn.meter] == [
        ("assistant", 100, 10, 1)
    ] * 2
    assert (turn.messages, turn.tools) == before
    assert not turn.notes


def test_each_turn_sends_its_own_tools(serve):
    endpoint = serve(say())
    model, offers = model_at(endpoint.url), [TOOLS, TOOLS, TOOLS[:1], [], TOOLS]
    for tools in offers:
        take_turn(model, tools=tools)
    assert [request.get("tools") for request in endpoint.requests] == [tools or None for tools in offers]


def test_scripted_history_goes_out_in_its_order(serve):
    endpoint = serve(say())
    take_turn(model_at(endpoint.url), SECOND_TURN)
    assert endpoint.requests[0]["messages"] == SECOND_TURN


def test_a_model_that_never_stops_calling_is_stopped_with_a_whole_trail(serve):
    endpoint = serve(calls(tool_call("ListNotes", {}, "a"), tool_call("ListNotes", {}, "b")))
    turn = open_turn(max_calls=3)
    with pytest.raises(TurnOver):
        endpoint_agent(model_at(endpoint.url))(turn)
    assert turn.overran
    assert [message["role"] for message in turn.trail] == ["assistant", "tool", "tool"]


@pytest.mark.parametrize(
    "message",
    [
        {"content": TAGGED},
        {"content": None, "reasoning_content": f"I should note it. {TAGGED}"},
        {"content": "", "reasoning": TAGGED},
        {"content": f"<think>{TAGGED}</think>"},
        {"content": [{"type": "thinking", "thinking": [{"type": "text", "text": TAGGED}]}]},
        {"content": "Sure.\n<tool_call>"},
        {"content": '<tool_call>\n{"name": "AddNo'},
        {"content": "<tool_call>AddNote\n<arg_key>text</arg_key>"},
        {"content": "<function=AddNote><parameter=text>milk</parameter></function>"},
        {"content": '[TOOL_CALLS]AddNote{"text": "milk"}'},
        {"content": '<|python_tag|>{"name": "AddNote"}'},
        {"content": "<｜tool▁calls▁begin｜>"},
        {"content": '{"name": "AddNote", "parameters": {"text": "milk"}}'},
        {"content": '```json\n[{"name": "Invented", "arguments": {}}]\n```'},
        {"content": 'I will do this: {"name": "AddNote", "arguments": {"text": "milk"}}'},
        {"content": '[AddNote(text="milk")]'},
        {"content": "Sure.\n```python\nListNotes()\n```"},
        {"content": 'Action: AddNote\nAction Input: {"text": "milk"}'},
        {"content": "**Action:** AddNote\n**Action Input:** milk"},
        {"content": '<｜DSML｜function_calls>\n<｜DSML｜invoke name="AddNote">'},
        {"content": 'AddNote[ARGS]{"text": "milk"}'},
        {"content": '>>>AddNote\n{"text": "milk"}'},
        {"content": 'Sure.\n>>>AddNote\n{"text": "milk"}\n>>>ListNotes\n{}'},
        {"content": 'AddNote\n```json\n{"text": "milk"}\n```'},
        {"content": "<AddNote>\n<text>milk</text>\n</AddNote>"},
        {"content": "<AddNote>milk</AddNote>"},
        {"content": 'Sure. <AddNote text="milk"/>'},
        {"content": "<ListNotes/>"},
        {"content": '{"AddNote": {"text": "milk"}}'},
        {"content": 'AddNote(\n  text="milk"\n)'},
        {"content": 'Sure, calling AddNote(text="milk") now.'},
        {"content": 'On it.\nListNotes()\nAddNote(text="milk")'},
    ],
)
def test_a_call_left_as_text_is_an_attempt_that_is_never_run(serve, message):
    turn, _ = take_turn(model_at(serve(completion(message)).url))
    assert [(made.rejection, made.changes) for made in turn.calls] == [(Rejection.UNREADABLE, ())]
    assert "tool-call parser" in turn.notes[0]


@pytest.mark.parametrize(
    "message",
    [
        {"content": "I can use AddNote (it saves text) if you like."},
        {"content": 'Your contact is {"name": "Ben", "phone": "555"}.'},
        {"content": '{"name": "Ben", "phone": "555"}'},
        {"content": "`AddNote(text=...)` is what I would use."},
        {"content": "I have:\nAddNote (saves a note)\nListNotes()\n"},
        {"content": "My tools:\n```\nAddNote(text, pinned)\nListNotes()\n```"},
        {"content": "My tools:\n\n`AddNote()`\n\n`ListNotes()`"},
        {"content": '{"ListNotes": {"notes": []}}'},
        {"content": '{"AddNote": {"text": "milk", "id": 20}}'},
        {"content": "You can list them by calling ListNotes()."},
        {"content": "Calling ListNotes() would list them."},
        {"content": "In Python, write `cache[args] = result` or `calls[CALL_ID] = cache[ARGS]`."},
        {"content": "Suggested Action: AddNote"},
        {"content": "Use <AddNote> for that."},
        {"content": "Some models write <tool_call> tags."},
        {"content": "What should it say?", "reasoning_content": f"Maybe {TAGGED}? No, ask first."},
    ],
)
def test_words_about_tools_are_not_calls(serve, message):
    turn, reply = take_turn(model_at(serve(completion(message)).url))
    assert (turn.calls, reply) == ([], message["content"])


@pytest.mark.parametrize(
    ("text", "leaks"),
    [
        ('Done. I ran:\n\n`AddNote(text="milk")`', False),
        ("Done. I ran:\nAddNote(text=...)", False),
        ("Done:\n```python\nAddNote(\n  text='milk',\n)\n```", False),
        ('I sent {"name": "AddNote", "arguments": {"text": "milk"}}.', False),
        ('I noted it by calling AddNote(text="milk").', False),
        ('Done. I used:\nAddNote: {"text": "milk"}', False),
        ('Done.\n**Action:** AddNote\n**Action Input:** {"text": "milk"}', False),
        ("Here it is:\n<AddNote>Saved</AddNote>", False),
        ('Also:\nAddNote(text="eggs")', True),
        ('I ran:\nAddNote(text="milk")\nNext:\nListNotes()', True),
        ('[AddNote(text="milk")]', True),
        (f"Once more. {TAGGED}", True),
    ],
)
def test_an_account_of_a_call_is_no_attempt_at_another(serve, text, leaks):
    turn, _ = take_turn(model_at(serve(MILK, say(text)).url))
    assert [made.rejection for made in turn.calls[1:]] == [Rejection.UNREADABLE] * leaks


@pytest.mark.parametrize(
    ("text", "leaks"),
    [
        ('<tool_call>{"name": "ListNotes", "arguments": {}}</tool_call>', True),
        ("<function=ListNotes></function>", True),
        ("ListNotes[ARGS]{}", True),
        ('{"name": "ListNotes", "arguments": {}}', True),
        ("Action: ListNotes\nAction Input: {}", True),
        (f"{TAGGED}\n<function=ListNotes></function>", True),
        (TAGGED.replace("AddNote", "Invented"), True),
        (TAGGED, False),
        ("<function=AddNote><parameter=text>milk</parameter></function>", False),
        ('Action: AddNote\nAction Input: {"text": "milk"}', False),
        ("On it.\n<tool_call>", False),
        ("I can add it without calling ListNotes() first.", False),
        (f"{TAGGED}\nThere is no need for ListNotes.", False),
        (f"<reasoning>{TAGGED.replace('AddNote', 'ListNotes')}? No.</reasoning>", False),
        ('Calling AddNote(text="Buy milk")', False),
        ('[TOOL_CALLS][{"name": "AddNote", "arguments": {"text": "milk"}, "id": "aB3dE5fG7"}]', False),
        ('{"tool_calls": [{"function": {"name": "AddNote", "arguments": {"text": "milk"}}}]}', False),
        (TAGGED.replace("milk", r"m\u0069lk"), False),
        ("<AddNote>\n<text>milk</text>\n</AddNote>", False),
        ('AddNote: {"text": "milk"}', False),
        ("**Action:** AddNote\n**Action Input:** milk", False),
    ],
)
def test_text_beside_a_parsed_call_is_an_attempt_only_as_a_plain_call_of_another_tool(serve, text, leaks):
    both = completion({"content": text, "tool_calls": [tool_call("AddNote", {"text": "milk"})]})
    turn, _ = take_turn(model_at(serve(both, say()).url))
    assert [made.rejection for made in turn.calls[1:]] == [Rejection.UNREADABLE] * leaks


@pytest.mark.parametrize("arguments", [{"text": "ListNotes"}, {"name": "Zoë"}, {"action": "add"}])
def test_a_name_in_the_arguments_of_a_copy_is_no_other_call(serve, arguments):
    text = f'<tool_call>{{"arguments": {json.dumps(arguments, ensure_ascii=False)}, "name": "AddNote"}}'
    both = completion({"content": text, "tool_calls": [tool_call("AddNote", arguments)]})
    turn, _ = take_turn(model_at(serve(both, say()).url))
    assert len(turn.calls) == 1


def test_an_account_of_a_call_may_escape_its_values(serve):
    account = say(f"I sent {json.dumps({'name': 'AddNote', 'arguments': {'text': 'Olá'}})}.")
    turn, _ = take_turn(model_at(serve(call("AddNote", {"text": "Olá"}), account).url))
    assert len(turn.calls) == 1


def test_a_call_that_is_announced_and_then_made_is_no_leak(serve):
    first = completion({"content": 'Next:\nAddNote(text="milk")', "tool_calls": [tool_call("ListNotes", {})]})
    turn, _ = take_turn(model_at(serve(first, MILK, say()).url))
    assert [made.rejection for made in turn.calls] == [None, None]


@pytest.mark.parametrize("arguments", ['{"text": "mi', '{"text": "milk"', '{"text":'])
@pytest.mark.parametrize("finish", ["tool_calls", "length"])
def test_cut_off_arguments_are_reported_raw_and_kept_out_of_the_history(serve, finish, arguments):
    endpoint = serve(calls(tool_call("AddNote", arguments), finish_reason=finish), say())
    turn, _ = take_turn(model_at(endpoint.url))
    assert [(made.rejection, made.given) for made in turn.calls] == [(Rejection.UNREADABLE, arguments)]
    assert endpoint.requests[1]["messages"][2]["tool_calls"][0]["function"]["arguments"] == "{}"
    assert any("end early" in note for note in turn.notes)
    assert any("was cut off at the token cap" in note for note in turn.notes) == (finish == "length")


def test_the_cap_is_mentioned_when_usage_reached_it_whatever_the_label(serve):
    endpoint = serve(call("AddNote", '{"text": "mi'), say())
    turn, _ = take_turn(model_at(endpoint.url, params={"max_tokens": USAGE["completion_tokens"]}))
    assert "was cut off at the token cap" in turn.notes[0]


def test_arguments_that_the_cap_cut_off_whole_are_not_run_as_empty(serve):
    turn, _ = take_turn(model_at(serve(calls(tool_call("ListNotes", ""), finish_reason="length"), say()).url))
    assert turn.calls[0].rejection is Rejection.UNREADABLE


@pytest.mark.parametrize(
    ("reply", "words", "requests"),
    [
        (completion({"content": ""}, "length"), "token cap", 1),
        (completion({"content": None, "reasoning_content": "Let me"}, "length"), "token cap", 1),
        (completion({"content": "<think>Let me"}, "length"), "token cap", 1),
        (completion({"content": None}, "content_filter"), "content filter", 1),
        (completion({"content": "I will"}, "content_filter"), "content filter", 1),
        (completion({"content": " \n"}), "empty reply", 2),
        (completion({"content": "On it.", "tool_calls": []}, "tool_calls"), "announced a tool call", 1),
        (completion({"content": "On it"}, "error"), "gave up on its reply", 2),
    ],
)
def test_a_reply_that_was_never_given_is_no_abstention(serve, reply, words, requests):
    endpoint = serve(reply)
    with pytest.raises(Outage, match=words):
        take_turn(model_at(endpoint.url, retries=1))
    assert len(endpoint.requests) == requests


def test_tokens_spent_on_an_unusable_reply_are_metered(serve):
    turn = open_turn()
    with pytest.raises(Outage):
        endpoint_agent(model_at(serve(completion({"content": ""}, "length")).url))(turn)
    assert [usage.prompt_tokens for usage in turn.meter] == [100]


def test_silence_after_calls_ends_the_turn(serve):
    turn, reply = take_turn(model_at(serve(MILK, completion({"content": None})).url))
    assert (reply, len(turn.calls), turn.notes) == ("", 1, ["The model said nothing after its calls."])
    assert turn.trail[-1]["content"]


@pytest.mark.parametrize(
    ("api", "blank"),
    [
        ("chat", Reply({"choices": [{}]})),
        ("chat", Reply({"choices": [{"index": 0, "finish_reason": None}]})),
        ("chat", completion({"content": ""}, "")),
        ("chat", events("[DONE]")),
        ("chat", events({"choices": [{"delta": {"role": "assistant"}}]}, "[DONE]")),
        ("responses", Reply({"output": []})),
    ],
)
def test_no_reply_after_calls_is_retried_and_never_kept(serve, tmp_path, api, blank):
    endpoint = serve(MILK if api == "chat" else response(call_item("ListNotes", {})), blank)
    with pytest.raises(Outage, match="no sign that the model had finished"):
        take_turn(model_at(endpoint.url, api=api, retries=1, cache=tmp_path))
    assert (len(endpoint.requests), len(list(tmp_path.iterdir()))) == (3, 1)


@pytest.mark.parametrize("silence", [response(), events({"type": "response.completed", "response": {}})])
def test_a_completed_response_may_be_empty_after_calls(serve, silence):
    endpoint = serve(response(call_item("ListNotes", {})), silence)
    assert take_turn(model_at(endpoint.url, api="responses", retries=0))[1] == ""


def test_words_that_were_cut_off_carry_a_note(serve):
    turn, reply = take_turn(model_at(serve(completion({"content": "Well, first"}, "length")).url))
    assert reply == "Well, first"
    assert "cut off at the token cap" in turn.notes[0]
