# Copy to .github/workflows/assistant.yml. Replace the git URL, and commit a baseline.json
# that was recorded with the same model and judge, and with --tooltalk-repeats=5.
name: assistant

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

env:
  TOOLTALK: git+https://example.com/OWNER/pytest-tooltalk.git@COMMIT

jobs:
  shard:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: pip install "$TOOLTALK"
      # A shard fails only for errors or a confirmed break. The scores are judged once, in the next job.
      - name: Run this shard
        env:
          OPENAI_API_KEY: ${{ secrets.OPENAI_API_KEY }}
          MODEL: ${{ vars.MODEL }}
          JUDGE: ${{ vars.JUDGE }}
          SHARD: ${{ matrix.shard }}
        run: >-
          pytest --tooltalk-model="$MODEL" --tooltalk-judge="$JUDGE"
          --tooltalk-baseline=baseline.json --tooltalk-confirm
          --tooltalk-shard="$SHARD/3" --tooltalk-gate='errors<=2'
          --tooltalk-json="shard-$SHARD.json"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: shard-${{ matrix.shard }}
          path: shard-${{ matrix.shard }}.json

  gate:
    needs: shard
    # GitHub counts a skipped job as a passed check, so this one runs even after a shard has failed.
    if: ${{ always() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: pip install "$TOOLTALK"
      - uses: actions/download-artifact@v4
        with:
          pattern: shard-*
          merge-multiple: true
      - name: Merge and gate
        run: >-
          tooltalk merge report.json shard-*.json --baseline baseline.json
          --gate 'success_rate>=80%' --gate 'incorrect_action_rate<=5%' --gate 'errors<=2'
      - name: Render the report
        if: ${{ !cancelled() && hashFiles('report.json') != '' }}
        run: |
          tooltalk report report.json --html report.html --markdown report.md
          cat report.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: report
          path: report.*
      # A shard can also fail for what no report holds, such as another plugin's objection.
      - name: Require every shard to have passed
        if: ${{ needs.shard.result != 'success' }}
        run: exit 1
