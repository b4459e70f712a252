from support.commands import run


def test_its_conversations_and_ordinary_tests_pass(shop):
    result = run("pytest", "-v", cwd=shop)
    assert result.returncode == 0, result.stdout
    for name in ("cancel.yaml", "refund.yaml", "too_late.yaml", "full_price", "after_30_days"):
        assert name in result.stdout


def test_its_conversations_let_no_wrong_answer_through(shop):
    result = run("tooltalk", "audit", cwd=shop)
    assert result.stdout.endswith("0 passed, 0 warnings.\n"), result.stdout
    assert "3 conversations" in result.stdout
