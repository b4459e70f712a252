import pytest

from plugins_sim.tool import Compare
from pytest_tooltalk.tools.catalogues.selection import select

from support.catalogues import function, read


@pytest.fixture(scope="module")
def catalogue(tmp_path_factory):
    listed = [
        function({"note": {"type": "string"}}, f"tool{n}") | {"category": f"kind{n // 10}"} for n in range(40)
    ]
    return read(tmp_path_factory.mktemp("catalogue"), listed)


def choose(catalogue, **given):
    plain = {"only": (), "distractors": 0, "actions": (), "lookups": (), "expected": (), "seed": "a"}
    return select(catalogue, **plain | given)


def test_everything_is_offered_and_shared_by_default(catalogue):
    assert choose(catalogue, expected=["tool1"]) == catalogue
    assert choose(catalogue, seed="b") is choose(catalogue)


def test_only_takes_tools_and_categories_in_the_catalogues_order(catalogue):
    assert list(choose(catalogue, only=["tool35", "kind0"])) == [f"tool{n}" for n in (*range(10), 35)]


def test_distractors_join_the_expected_tools_that_the_catalogue_has(catalogue):
    chosen = choose(catalogue, distractors=4, expected=["tool7", "elsewhere"])
    # Pinned, since a change would spoil users' caches and baselines.
    assert list(chosen) == ["tool38", "tool7", "tool14", "tool13", "tool2"]


def test_distractors_join_only_and_never_stand_in_for_an_expected_tool(catalogue):
    chosen = choose(catalogue, only=["kind0"], distractors=28, expected=["tool39"])
    assert len(chosen) == 38
    assert "tool39" not in chosen
    assert choose(catalogue, only=["kind0"]).keys() < chosen.keys()


def test_more_distractors_than_there_are_gives_all(catalogue):
    assert choose(catalogue, distractors=10**9) == catalogue


def test_the_expected_tool_has_no_favourite_position(catalogue):
    orders = [list(choose(catalogue, distractors=4, expected=["tool0"], seed=str(n))) for n in range(60)]
    assert {order.index("tool0") for order in orders} == set(range(5))


def test_overrides_change_the_kind_and_leave_the_catalogue_alone(catalogue):
    chosen = choose(catalogue, lookups=["kind0", "tool11"], actions=["tool3", "kind1"], distractors=40)
    assert [chosen[f"tool{n}"].action for n in (0, 3, 11, 12)] == [False, True, False, True]
    assert chosen["tool0"].compare == {}
    assert catalogue["tool0"].compare == {"note": Compare.TEXT}


def test_a_plain_mapping_serves_too(catalogue):
    assert list(choose(dict(catalogue), only=["tool2"])) == ["tool2"]


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ({"only": ["Kind2"]}, "`only` names 'Kind2'.*Did you mean 'kind2'"),
        ({"lookups": ["tol17"]}, "`lookups` names 'tol17'.*Did you mean 'tool17'"),
        ({"actions": ["tool1"], "lookups": ["tool1"]}, "both"),
        ({"distractors": -1}, "0 or more"),
    ],
)
def test_a_bad_choice_says_what_to_do(catalogue, given, said):
    with pytest.raises(ValueError, match=said):
        choose(catalogue, **given)
