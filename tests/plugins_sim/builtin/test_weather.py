import pytest

from support.simulator import JULY, TABLES, refusal, world_of


@pytest.mark.parametrize("location", ["lisbon", " LISBON ", "Lisbon, Portugal"])
def test_todays_weather(location):
    assert world_of(None).call("CurrentWeather", {"location": location}) == {
        "weather": {"date": "2026-03-02", "high": 17, "low": 2, "conditions": "Dry"}
    }


def test_a_place_named_with_its_region_wins_over_the_bare_name():
    ohio = {"2026-03-02": {"high": 1, "low": 0, "conditions": "Sleet"}}
    world = world_of(weather=TABLES["weather"] | {"lisbon, ohio": ohio})
    assert world.call("CurrentWeather", {"location": "Lisbon, Ohio"})["weather"]["conditions"] == "Sleet"


def test_the_forecast_covers_the_three_days_after_today():
    forecast = world_of(None).call("ForecastWeather", {"location": "Lisbon"})["forecast"]
    assert [(day["date"], day["high"]) for day in forecast] == [
        ("2026-03-03", 18),
        ("2026-03-04", 19),
        ("2026-03-05", 20),
    ]


def test_a_months_climate():
    assert world_of(None).call("HistoricWeather", {"location": "Lisbon", "month": "JULY "}) == {
        "weather": JULY
    }


@pytest.mark.parametrize(
    ("tool", "arguments", "reason"),
    [
        ("CurrentWeather", {"location": "Atlantis"}, "Known places: Lisbon, Oslo."),
        ("CurrentWeather", {"location": "Oslo"}, "no weather report for Oslo on 2026-03-02"),
        ("ForecastWeather", {"location": "Oslo"}, "no weather report for Oslo on 2026-03-04"),
        ("HistoricWeather", {"location": "Oslo", "month": "July"}, "Known places: Lisbon."),
        ("HistoricWeather", {"location": "Lisbon", "month": "Jul"}, "Known months: July."),
    ],
)
def test_refusals(tool, arguments, reason):
    assert reason in refusal(world_of(), tool, arguments)
