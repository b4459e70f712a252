import os

import pytest

from pytest_tooltalk.files import write_atomically


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes.")
@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_a_rewritten_file_keeps_its_mode(tmp_path, mode):
    write_atomically(path := tmp_path / "new" / "file", "old")
    path.chmod(mode)
    write_atomically(path, "new")
    assert (path.read_text(), path.stat().st_mode & 0o777, list(path.parent.iterdir())) == (
        "new",
        mode,
        [path],
    )
