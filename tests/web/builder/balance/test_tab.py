import csv
import os
import re
import time
from pathlib import Path

import psutil
from playwright.sync_api import expect

import fracas
from fracas.files.io.confinement import EXAMPLES
from tests.analysis.running.test_workers import is_alive
from tests.web.builder.kit import box, choose, member, part, press, save
from tests.web.kit import PHONE, fits, serious_faults

WOLF = "<i>Wolf</i>"
PIT = (
    (EXAMPLES / "pow-duel.toml")
    .read_text()
    .replace("Werewolf", WOLF)
    .replace("hp = 38", "hp = 38  # at the full moon")
)
# Thousands of rounds, so that no machine gets through a precise gauntlet before it is stopped.
SLOG = """
game = "pow"
name = "The slog"
max_rounds = 5000
combatants = [{ name = "Oak", hp = 9000, hit_range = "10-90" }]
"""
A_WHILE = 60_000  # Milliseconds, for thousands of fights while other tests are running.


def tab(page, name):
    page.get_by_role("tab", name=name).click()


def work_out(page, within, precision="± 5%, a glance"):
    choose(page, within, "Precision", precision)
    press(within, "Work it out")
    return part(within, "Answer")


def downloaded(page, within, what):
    with page.expect_download(timeout=A_WHILE) as download:
        press(within, f"Download the {what}")
    return download.value.suggested_filename, Path(download.value.path()).read_text("utf-8")


def test_an_answer_is_put_in_the_draft_until_the_draft_changes(served):
    (served.folder / "pit.toml").write_text(PIT)
    page = served.open(f"{served.gm}/build?file=pit.toml")
    member(page, WOLF).click()
    tab(page, "Balance")
    form = part(page, "Balance")
    expect(box(form, "What to vary")).to_have_value("HP (now 38)")
    box(form, "Should be").fill("100")
    press(form, "Work it out")
    expect(form.get_by_role("alert")).to_contain_text("from 0.1% to 99.9%")
    box(form, "Should be").fill("80")
    answer = work_out(page, form)
    expect(answer).to_contain_text(f"{WOLF}.hp = ", timeout=A_WHILE)
    hp = int(re.search(r"\.hp = (\d+)", answer.inner_text())[1])
    assert 24 <= hp <= 32  # It is exactly 80.1% at 28, and a point of HP is worth 1.5%.

    for value in (hp + 1, hp):
        press(answer, f"Use {value}")
        expect(box(form, "What to vary")).to_have_value(f"HP (now {value})")
    found = re.search(r"wins .*?\.\s", answer.inner_text())[0].strip()
    expect(part(page, "Chance of winning").first).to_contain_text(found)
    assert serious_faults(page) == []
    save(page)
    assert (served.folder / "pit.toml").read_text() == PIT.replace("hp = 38", f"hp = {hp}")
    press(answer, "Put it back")
    expect(box(form, "What to vary")).to_have_value("HP (now 38)")

    (served.folder / "house-rules.toml").write_text("[pow]\nattacks_a_kill = 2\n")
    expect(answer).to_contain_text("has changed since")
    (served.folder / "house-rules.toml").unlink()
    tab(page, "Combatants")
    expect(box(part(page, "Form"), "HP")).to_have_value("38")
    box(part(page, "Form"), "HP").fill("90")
    tab(page, "Balance")
    expect(box(form, "What to vary")).to_have_value("HP (now 90)")
    expect(answer.get_by_role("button", name=f"Use {hp}")).to_be_disabled()


def test_a_later_fight_is_studied_over_the_day_that_gauntlet_has_too(served):
    page = served.open(f"{served.gm}/build?file=pow-duel")
    tab(page, "Balance")
    press(page, "Study")
    form = part(page, "Study")
    choose(page, form, "Add a fight", "This fight again")
    choose(page, form, "Before fight 2", "An hour's rest")
    choose(page, form, "In which fight", "2. This fight")
    choose(page, form, "Whose", "Werewolf")
    expect(box(form, "Values")).to_have_value("38, ")
    answer = work_out(page, form)
    expect(answer).to_contain_text("2 fights with an hour's rest", timeout=A_WHILE)
    expect(answer).to_contain_text("With 2:Werewolf.hp = 38, the party comes through the day")
    press(page, "Gauntlet")
    expect(part(page, "Gauntlet")).to_contain_text("2. This fight")


def test_a_study_and_a_gauntlet_on_a_phone_and_work_ends_with_the_page(served):
    (served.folder / "slog.toml").write_text(SLOG)
    page = served.open(f"{served.gm}/build?file=pow-duel", PHONE)
    tab(page, "Balance")
    press(page, "Study")
    form = part(page, "Study")
    expect(box(form, "Values")).to_have_value("30, ")
    box(form, "Values").fill("30, lots")
    press(form, "Work it out")
    fault = 'with Kael.hp = lots: combatant "Kael", hp: "lots" won\'t do'
    expect(form.get_by_role("alert")).to_contain_text(fault, timeout=A_WHILE)
    box(form, "Values").fill("30, 1")
    press(form, "Vary another")
    second = part(form, "Key to vary").nth(1)
    choose(page, second, "Whose", "The fight and its rules")
    choose(page, second, "What to vary", "Rules: Luck rolls")
    expect(second.locator(".q-chip")).to_have_count(2)
    answer = work_out(page, form)
    expect(answer.locator(".bar")).to_have_count(4, timeout=A_WHILE)
    assert fits(page)
    name, text = downloaded(page, answer, "report")
    assert name == "the-pit-study.html"
    assert "Kael.hp" in text
    name, text = downloaded(page, answer, "CSV")
    rows = [row[:2] for row in csv.reader(text.splitlines())]
    assert name == "the-pit-study.csv"
    assert rows[:3] == [["Kael.hp", "rules.luck_rolls"], ["30", "false"], ["30", "true"]]

    press(page, "Gauntlet")
    form = part(page, "Gauntlet")
    choose(page, form, "Add a fight", "The slog (slog.toml)")
    press(form, "Move fight 2 up")
    answer = work_out(page, form, "± 0.2%, very slow")
    expect(form).to_contain_text(re.compile(r"Playing… [\d,]+ day"), timeout=A_WHILE)
    press(form, "Stop")
    expect(answer).to_contain_text(re.compile(r"A day of 2 fights .*\(stopped early\)"))
    expect(answer).to_contain_text("2. The pit")

    server = psutil.Process(served.process.pid)
    expect(part(page, "Chance of winning").last).to_contain_text("The computer played")
    before = set(server.children())
    press(form, "Work it out")
    expect(form).to_contain_text(re.compile(r"Playing… [\d,]+ day"), timeout=A_WHILE)
    (worker,) = set(server.children()) - before
    page.close()
    deadline = time.monotonic() + 15
    while is_alive(worker) and time.monotonic() < deadline:
        time.sleep(0.05)
    assert not is_alive(worker)


def test_a_long_run_on_the_interpreted_build_says_how_it_could_be_faster(serve, monkeypatch):
    monkeypatch.delenv("FRACAS_INTERPRETED")
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[4] / "src"), prepend=os.pathsep)
    served = serve()
    page = served.open(f"{served.gm}/build?file=novus-ambush")
    tab(page, "Balance")
    press(page, "Simulate")
    form, advice = part(page, "Simulate"), page.get_by_text("That takes a C compiler")
    work_out(page, form, "± 0.2%, very slow")
    expect(form).to_contain_text("Playing…")
    expect(advice).to_have_count(0)
    expect(advice).to_be_visible(timeout=A_WHILE)
    press(form, "Stop")
    expect(form).to_contain_text("stopped early")
    expect(advice).to_have_count(1)


TRAP = """
game = "novus"
[[combatants]]
name = "Hero"
player = true
hits = 60
defense = 30
attacks = [{ name = "Sword", bonus = 30, damage = 30 }]
[[combatants]]
name = "Chief"
hits = 12
defense = 10
[[combatants]]
name = "Bomb"
hits = 1
defense = 10
attacks = [{ name = "Spit", bonus = 12, damage = 9 }]
flees_without = "Chief"
traits = [{ name = "Burst", when = "falls", on = "enemies", damage = 900 }]
"""


def test_advice_is_put_in_the_draft_and_the_chance_has_its_spread(served):
    (served.folder / "trap.toml").write_text(TRAP)
    page = served.open(f"{served.gm}/build?file=trap.toml")
    expect(page.locator(".spread:visible").first).to_contain_text("carelessly", timeout=A_WHILE)
    tab(page, "Balance")
    press(page, "Advise")
    answer = work_out(page, part(page, "Advise"))
    expect(answer).to_contain_text("Hero: ", timeout=A_WHILE)
    press(answer, "Give these orders")
    expect(answer).to_contain_text("The orders are given")
    save(page)
    assert fracas.load(served.folder / "trap.toml").find("Hero").targets != "best"
