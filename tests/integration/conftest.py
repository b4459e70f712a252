import os

import pytest

from support.project import Project


@pytest.fixture(scope="session", autouse=True)
def sdk_imported():
    """pytester forgets what a run imports. Imported twice, the SDK would not know its own errors.

    Importing the plugin's parts here saves each run from doing it again.
    """
    import openai

    import pytest_tooltalk.integration.activation  # noqa: F401

    openai.OpenAI(api_key="unused").close()


@pytest.fixture
def project(pytester, monkeypatch):
    for name in [name for name in os.environ if name.startswith(("OPENAI_", "AZURE_OPENAI_"))]:
        monkeypatch.delenv(name)
    return Project(pytester)


@pytest.fixture(params=[(), ("-n2",)], ids=["serial", "xdist"])
def workers(request):
    return request.param
