"""The seven built-in plugins, and the world that they start from."""

from pathlib import Path

from plugins_sim.builtin import account, alarm, calendar, email, messages, reminder, weather
from plugins_sim.tool import Plugin

PLUGINS: tuple[Plugin, ...] = (
    account.plugin,
    alarm.plugin,
    calendar.plugin,
    email.plugin,
    messages.plugin,
    reminder.plugin,
    weather.plugin,
)
DEFAULT_WORLD: Path = Path(__file__).parent / "world.yaml"
