"""Times the HTML report of 2,620 live dialogues in headless Chromium.

Run `python benchmarks/html_open.py`. It needs `chromium` on PATH, and the dev extra. The dialogues are
the stand-in `sloppy`'s answers to the bundled live set, copied under new names. The times are CPU time
of the page's main thread, which other work on the machine disturbs far less than it does the clock.
"""

import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from pytest_tooltalk.reports.assemble import RunInput, assemble
from pytest_tooltalk.reports.html.page import report_html
from pytest_tooltalk.reports.report import Report
from pytest_tooltalk.reports.storage import read_report

DIALOGUES = 2620
ROUNDS = 5
LIVE = Path(__file__).parents[1] / "conversations" / "live"
FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
PAINTED = "new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


def large_report(folder: Path) -> Report:
    path = folder / "report.json"
    command = [
        sys.executable,
        "-m",
        "pytest",
        str(LIVE),
        "--tooltalk-model=sloppy",
        f"--tooltalk-json={path}",
    ]
    subprocess.run(command, stdout=subprocess.DEVNULL, check=False)
    (run,) = read_report(path)["runs"]
    records = [record.copy() for record in islice(cycle(run["conversations"]), DIALOGUES)]
    for number, record in enumerate(records):
        record["id"] += f"_{number}"
        record["name"] += f"_{number}"
    return assemble([RunInput(run["label"], run["settings"], run["stand_in"], records)])


def steps(page: Page, path: Path) -> Iterator[str]:
    """Does each thing that is timed, then names it."""
    page.goto(path.as_uri())
    page.wait_for_selector(".entry")
    yield "open the page"
    page.click(".card.failed li a")
    page.wait_for_selector("dialog[open]")
    yield "open a first conversation"
    page.keyboard.press("Escape")
    page.wait_for_function("() => !location.hash.includes('conversation=')")
    page.fill("input", "thursday")
    yield "first search"


def measure(path: Path, executable: str) -> dict[str, list[float]]:
    seconds: dict[str, list[float]] = {}
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=executable, args=FLAGS)
        for _ in range(ROUNDS):
            with browser.new_page(offline=True) as page:
                devtools, before = page.context.new_cdp_session(page), 0.0
                devtools.send("Performance.enable")
                for step in steps(page, path):
                    page.evaluate(PAINTED)
                    metrics = devtools.send("Performance.getMetrics")["metrics"]
                    now = next(each["value"] for each in metrics if each["name"] == "ThreadTime")
                    seconds.setdefault(step, []).append(now - before)
                    before = now
        browser.close()
    return seconds


def main() -> None:
    executable = shutil.which("chromium") or sys.exit("Install chromium, and put it on PATH.")
    with tempfile.TemporaryDirectory() as folder:
        report, path = large_report(Path(folder)), Path(folder, "report.html")
        start = time.process_time()
        path.write_text(report_html(report), encoding="utf-8")
        size = path.stat().st_size / 1e6
        print(f"write {DIALOGUES:,} dialogues, {size:.0f} MB: {time.process_time() - start:.2f} s")
        for step, times in measure(path, executable).items():
            print(f"{step}: median {statistics.median(times):.2f} s, slowest {max(times):.2f} s")


if __name__ == "__main__":
    main()
