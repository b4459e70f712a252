"""Weather: today's, the forecast and a month's usual climate."""

from collections.abc import Container
from datetime import timedelta
from typing import Annotated, TypedDict

from plugins_sim.builtin.regions import region
from plugins_sim.tool import Compare, Plugin, Refusal, Resolved
from plugins_sim.values import Object
from plugins_sim.world import World


def _place(places: Container[str], location: str) -> str:
    """A region or country after a comma is ignored unless `places` names it too."""
    name = location.strip().lower()
    return name if name in places else name.partition(",")[0].strip()


def _place_in(table: str) -> Resolved:
    def steps(world: World, location: str) -> list[str]:
        return [_place(world.table(table), location), *region(location.partition(",")[2])]

    return Resolved(steps)


WeatherPlace = Annotated[str, Compare.CASELESS, _place_in("weather")]
ClimatePlace = Annotated[str, Compare.CASELESS, _place_in("climate")]


class WeatherRow(TypedDict):
    high: float
    low: float
    conditions: str


class ClimateRow(TypedDict):
    min_temp: float
    max_temp: float
    record_min_temp: float
    record_max_temp: float
    avg_rainfall: float
    snow_days: float


plugin = Plugin(
    "weather",
    tables={"weather": dict[str, dict[str, WeatherRow]], "climate": dict[str, dict[str, ClimateRow]]},
)


@plugin.lookup()
def CurrentWeather(world: World, location: WeatherPlace) -> Object:
    """Returns today's weather in a city.

    Args:
        location: The city's name in English.
    """
    return {"weather": _day(world, location, ahead=0)}


@plugin.lookup()
def ForecastWeather(world: World, location: WeatherPlace) -> Object:
    """Returns a city's forecast for the three days after today.

    Args:
        location: The city's name in English.
    """
    return {"forecast": [_day(world, location, ahead=ahead) for ahead in (1, 2, 3)]}


@plugin.lookup()
def HistoricWeather(world: World, location: ClimatePlace, month: Annotated[str, Compare.CASELESS]) -> Object:
    """Returns a city's usual and record temperatures, rainfall and days of snow in one month of the year.

    Args:
        location: The city's name in English.
        month: The month's full name in English, such as March.
    """
    months = _rows_of(world.table("climate"), location)
    if (row := months.get(month.strip().lower())) is None:
        raise Refusal(f"There are no records of {month!r} for {location}. Known months: {_listed(months)}.")
    return {"weather": row}


def _day(world: World, location: str, *, ahead: int) -> Object:
    day = str(world.now.date() + timedelta(days=ahead))
    if (row := _rows_of(world.table("weather"), location).get(day)) is None:
        raise Refusal(f"There is no weather report for {location} on {day}.")
    return {"date": day, **row}


def _rows_of(places: dict[str, Object], location: str) -> Object:
    if (key := _place(places, location)) in places:
        return places[key]
    raise Refusal(f"There is no data for {location!r}. Known places: {_listed(places)}.")


def _listed(names: Object) -> str:
    return ", ".join(name.title() for name in names) or "none"
