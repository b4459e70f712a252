"""Builds dialogues for the judges of replies."""

from datetime import datetime

from plugins_sim.call import Call, Fault, Rejection
from plugins_sim.tool import Tool
from pytest_tooltalk.core.transcript import Dialogue, Exchange

NAMES = ("get_order", "cancel_order", "send_email", "open_ticket", "dim_lights", "to_billing")
TOOLS = {
    name: Tool(name, "", {}, None, action=name != "get_order", groups=(), handoff=name == "to_billing")
    for name in NAMES
}


def worked(tool, result="ok", **args):
    return Call(tool, args, args, result)


def refused(tool, error="Not allowed.", **args):
    return Call(tool, args, args, {"error": error}, Rejection.REFUSED)


def faulted(tool, applied=False, **args):
    fault = Fault("504 Gateway Timeout", applied=applied)
    return Call(tool, args, args, {"error": fault.error}, None if applied else Rejection.REFUSED, fault=fault)


def dialogue(reply, *calls, user="Please do it.", earlier=(), **exchange):
    last = Exchange(user, calls, reply, **exchange)
    return Dialogue("Our site is help.example.com.", datetime(2026, 3, 2, 9), TOOLS, (*earlier, last))
