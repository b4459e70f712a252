"""How the commands find the tools of a project's agent, and run its toolkits."""

import pytest

from pytest_tooltalk.cli.main import main
from pytest_tooltalk.cli.project import open_project
from pytest_tooltalk.errors import BadOption


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "pytest.ini").write_text("[pytest]\ntooltalk_agent = needs_a_key:agent")
    (tmp_path / "needs_a_key.py").write_text("raise KeyError('KEY')")
    (tmp_path / "hello.yaml").write_text("turns: [{user: Hello.}]")
    return [str(tmp_path)]


def test_the_ini_files_agent_need_not_be_importable(project, capsys):
    loader, [file] = open_project(project)
    assert len(loader.scenarios(file)) == 1
    assert "KeyError" in capsys.readouterr().err


@pytest.mark.parametrize(("agent", "told"), [("needs_a_key:agent", "KeyError"), ("fixture", "module:object")])
def test_an_agent_that_is_named_in_the_command_must_load(project, agent, told):
    with pytest.raises(BadOption, match=told):
        open_project(project, agent)


@pytest.mark.parametrize(("status", "code"), [("open", 0), ("shipped", 2)])
def test_check_names_a_result_that_a_toolkit_does_not_give(pytester, capsys, status, code):
    pytester.syspathinsert()
    pytester.makeini("[pytest]\ntooltalk_plugins = one_order")
    pytester.makepyfile(
        one_order="""
        from pytest_tooltalk import Toolkit, toolkit
        def find(): return {"status": "open"}
        shop = toolkit(lambda: Toolkit(lookups=[find]))
        """
    )
    turn = f"{{user: Where is it, calls: [{{tool: find, returns: {{status: {status}}}}}]}}"
    assert main(["check", str(pytester.makefile(".yaml", f"turns: [{turn}]"))]) == code
    assert ("A toolkit runs find" in capsys.readouterr().out) == bool(code)
