import asyncio
import logging
import os
import socket
import subprocess
import sys
import threading
import time
import types
from contextlib import suppress

import pytest
from distributed import default_client

import fracas
from fracas.analysis.running.cluster import connection, executor, transport
from fracas.analysis.running.cluster.executor import quiet_loop
from fracas.games.novus import Brute
from tests.analysis.dask_kit import NO_FRACAS, Cluster, eventually
from tests.systems import needs_dask

pytestmark = [pytest.mark.one_build, needs_dask]

ENDLESS = 1_000_000_000
OLDER = {"fracas-0.0.9.dist-info/METADATA": "Name: fracas\nVersion: 0.0.9\n"}
BEFORE_CLUSTERS = {"fracas/__init__.py": "__version__ = '0.0.1'"}


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with Cluster(tmp_path_factory.mktemp("cluster")) as cluster:
        yield cluster


@pytest.fixture
def cluster(shared):
    while len(shared.workers()) < 2:
        shared.add_worker()
    return shared


def duel(n=60, **options):
    return fracas.simulate("novus-duel", n, seed=1, **options)


def once(act):
    """A `progress` that acts when the first batch is in."""
    waiting = [act]

    def progress(_played):
        if waiting:
            waiting.pop()()

    return progress


@pytest.fixture
def refusal(command, caplog):
    """What the command says, which has to be one line with nothing logged beside it."""

    def refusal(address, code=1):
        found, out, err = command("simulate", "novus-duel", "--cluster", address)
        # Dask says that whenever the collector happens upon a killed worker's connection.
        logged = [each for each in caplog.messages if "dangling stream" not in each]
        assert (found, out, len(err.splitlines()), logged) == (code, "", 1, [])
        return err

    return refusal


@pytest.mark.parametrize(
    "ask",
    [
        lambda **how: fracas.simulate("novus-ambush", 20, **how),
        lambda **how: fracas.simulate("toad-duel", precision=0.1, **how),
        lambda **how: fracas.balance("novus-duel", "Orc.count", 0.5, n=20, **how),
        lambda **how: fracas.study("novus-duel", {"rules.snags": [True, False]}, 20, **how),
        lambda **how: fracas.gauntlet(["pow-duel", "pow-duel"], 20, **how),
    ],
    ids=["simulate", "precision", "balance", "study", "gauntlet"],
)
def test_a_cluster_gives_the_same_totals_as_one_process(cluster, ask):
    assert ask(seed=1, cluster=cluster.address).to_dict() == ask(seed=1, jobs=1).to_dict()


def test_the_command_prints_the_same_and_needs_no_scheme(cluster, command):
    asked = "simulate", "novus-duel", "-n", 30, "--seed", 1, "--json"
    bare = cluster.address.removeprefix("tcp://")
    assert command(*asked, "--cluster", bare) == command(*asked, "--jobs", 1)


def test_we_do_not_become_the_default_client(cluster):
    def look(_played):
        with pytest.raises(ValueError, match="No clients found"):
            default_client()

    assert duel(1, cluster=cluster.address, progress=look).fights == 1


SCRIPT = """
import os, sys, fracas
from fracas.analysis.running.cluster.executor import quiet_loop
from fracas.games.novus import Brute

class Mine(Brute):
    def __init__(self):
        super().__init__()
        open(os.path.join(folder, f"{os.getpid()}.pid"), "w").close()

folder = os.getcwd()
print(fracas.simulate("novus-duel", 60, seed=1, tactics=Mine, cluster=sys.argv[1]).attacks)
"""


def test_tactics_from_a_script_are_played_on_both_workers(cluster, write, tmp_path):
    command = [sys.executable, write("mine.py", SCRIPT), cluster.address]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == (f"{duel(tactics='brute').attacks}\n", "")
    played_in = {int(file.stem) for file in tmp_path.glob("*.pid")}
    assert played_in >= set(cluster.client.run(os.getpid).values())


def test_a_fault_in_tactics_is_raised_as_it_is_with_the_workers_traceback(cluster):
    here = os.getpid()

    class Faulty(Brute):
        def __init__(self):
            if os.getpid() != here:
                raise OSError("my own fault")

    with pytest.raises(OSError, match=r"(?s)my own fault.*On worker tcp://.*in __init__"):
        duel(tactics=Faulty, cluster=cluster.address)


def test_tactics_that_cannot_be_sent_are_refused(cluster):
    class Locked(Brute):
        lock = threading.Lock()

    with pytest.raises(fracas.InputError, match=r"can't be sent to a cluster .*lock"):
        duel(tactics=Locked, cluster=cluster.address)


def test_a_package_that_a_worker_lacks_is_named(cluster, monkeypatch):
    plug_in = types.ModuleType("fourth_game")
    plug_in.Sly = type("Sly", (Brute,), {"__module__": "fourth_game"})
    monkeypatch.setitem(sys.modules, "fourth_game", plug_in)
    with pytest.raises(fracas.FracasError, match=r'worker tcp://.* has no module "fourth_game"'):
        duel(tactics=plug_in.Sly, cluster=cluster.address)


def test_a_run_that_is_stopped_equals_a_shorter_one_and_leaves_no_task(cluster):
    stopped = duel(ENDLESS, cluster=cluster.address, progress=lambda played: played < 20)
    assert stopped.to_dict() == duel(stopped.fights).to_dict() | {"interrupted": True}
    eventually(lambda: cluster.tasks() == 0)


def test_stopping_at_once_leaves_no_task_and_no_thread(cluster):
    def interrupt(_played):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        duel(ENDLESS, cluster=cluster.address, progress=interrupt)
    eventually(lambda: cluster.tasks() == 0)
    eventually(lambda: "cluster" not in [each.name for each in threading.enumerate()])


def test_other_rules_under_the_same_version_are_refused(cluster, refusal, monkeypatch):
    theirs, ours = transport.BUILD["fracas"], f"{fracas.__version__} (rules 0123456789ab)"
    monkeypatch.setitem(transport.BUILD, "fracas", ours)
    assert f"it has fracas {theirs}, and this machine has {ours}." in refusal(cluster.address)


@pytest.mark.parametrize(
    ("files", "has"),
    [(OLDER, "fracas 0.0.9 "), (BEFORE_CLUSTERS, "fracas 0.0.1 "), (NO_FRACAS, "no fracas")],
    ids=["older", "before clusters", "none"],
)
def test_a_worker_with_another_fracas_is_refused_midway_and_at_the_start(
    cluster, refusal, files, has
):
    before = cluster.workers()
    joining = once(lambda: cluster.add_worker(files))
    try:
        with pytest.raises(fracas.FracasError) as midway:
            duel(100_000, cluster=cluster.address, jobs=3, progress=joining)
        [worker] = cluster.workers() - before
        for message in str(midway.value), refusal(cluster.address):
            assert f"worker {worker}: it has {has}" in message
            assert f"this machine has {fracas.__version__} " in message
    finally:
        cluster.kill(*cluster.workers() - before)


def test_another_python_is_refused():
    theirs = {**transport.BUILD, "Python": "3.8"}
    with pytest.raises(fracas.FracasError, match=r"worker w: it has Python 3\.8, and this"):
        transport.check_build("w", theirs, transport.BUILD)


def test_a_game_from_another_package_has_to_match_where_both_have_it(write, tmp_path, monkeypatch):
    write("fourth-2.dist-info/METADATA", "Name: fourth\nVersion: 2\n")
    write("fourth-2.dist-info/entry_points.txt", "[fracas.games]\nfourth = fourth:GAME\n")
    write("fourth.py", "BONUS = 1\n")
    monkeypatch.syspath_prepend(tmp_path)
    ours = transport.this_build()
    transport.check_build("one without it", transport.BUILD, ours)
    write("fourth.py", "BONUS = 2\n")
    with pytest.raises(fracas.FracasError, match=r"worker w: it has fourth 2 \(rules "):
        transport.check_build("w", transport.this_build(), ours)


def test_a_workers_port_is_not_a_scheduler(cluster, refusal, monkeypatch):
    monkeypatch.setattr(connection, "SECONDS_TO_CONNECT", 0.5)
    assert "doesn't answer as a Dask scheduler" in refusal(min(cluster.workers()))


def deadly(doses):
    """Brutes that kill their worker in mid-batch, once for each folder that is put in `doses`."""
    here = os.getpid()

    class Deadly(Brute):
        def __init__(self):
            super().__init__()
            time.sleep(0.002)  # So that there are many batches, however fast the build.
            for dose in doses.iterdir() if os.getpid() != here else ():
                with suppress(OSError):
                    dose.rmdir()
                    os._exit(1)

    return Deadly


def test_workers_killed_midway_one_after_another_change_no_total(cluster, tmp_path):
    cluster.add_worker()
    played_by_each_death = {}

    def progress(played):
        deaths = 3 - len(cluster.workers())
        if deaths not in played_by_each_death:
            played_by_each_death[deaths] = played
            if deaths < 2:
                (tmp_path / str(deaths)).mkdir()

    tactics = deadly(tmp_path)
    result = duel(200, tactics=tactics, cluster=cluster.address, jobs=1, progress=progress)
    assert 0 < played_by_each_death[1] < played_by_each_death[2] < 200
    assert result == duel(200, tactics="brute", jobs=1)


def test_a_batch_that_keeps_killing_workers_is_given_up(cluster, tmp_path, monkeypatch):
    monkeypatch.setattr(executor, "MOST_LOSSES", 2)
    (tmp_path / "first").mkdir()
    (tmp_path / "second").mkdir()
    with pytest.raises(fracas.FracasError, match="2 workers were lost while they had the same"):
        duel(1, tactics=deadly(tmp_path), cluster=cluster.address)


def test_losing_every_worker_is_an_error_as_is_having_none(shared, refusal, monkeypatch):
    if not shared.workers():
        shared.add_worker()
    monkeypatch.setattr(executor, "SECONDS_FOR_A_WORKER", 0.1)
    monkeypatch.setattr(executor, "SECONDS_TO_RECOVER", 0.1)
    with pytest.raises(fracas.FracasError, match="all its workers were lost"):
        duel(ENDLESS, cluster=shared.address, progress=once(lambda: shared.kill(*shared.workers())))
    assert f"no workers. Start some with `dask worker {shared.address}`" in refusal(shared.address)
    eventually(lambda: shared.tasks() == 0)


def test_losing_the_scheduler_is_an_error(tmp_path, caplog):
    with Cluster(tmp_path) as doomed:
        doomed.add_worker()
        doomed.client.close()
        with pytest.raises(fracas.FracasError, match="its scheduler was lost"):
            duel(ENDLESS, cluster=doomed.address, progress=once(doomed.scheduler.kill))
    assert caplog.text == ""


@pytest.fixture
def port():
    """One that is ours, and that nothing listens on."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield held


def address_of(port):
    return f"tcp://127.0.0.1:{port.getsockname()[1]}"


def test_an_unreachable_cluster_is_an_error(port, refusal):
    assert f"cluster {address_of(port)}: it can't be reached" in refusal(address_of(port))


def test_a_port_that_says_nothing_is_not_a_scheduler(port, refusal, monkeypatch):
    monkeypatch.setattr(connection, "SECONDS_TO_CONNECT", 0.2)
    port.listen()
    assert "doesn't answer as a Dask scheduler" in refusal(address_of(port))


def test_only_our_own_clients_logs_are_dropped(caplog):
    async def complain():
        logging.getLogger("asyncio").error("ours")

    with quiet_loop() as loop:
        asyncio.run_coroutine_threadsafe(complain(), loop).result()
        logging.getLogger("asyncio").error("the caller's")
    assert caplog.messages == ["the caller's"]


def test_without_dask_the_advice_is_to_install_the_extra(port, refusal, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert '`pip install ".[cluster]"` in a checkout' in refusal(address_of(port))


@pytest.mark.parametrize(
    "shape",
    [
        "",
        ":{port}",
        "127.0.0.1",
        "127.0.0.1:0",
        "127.0.0.1:65536",
        "127.0.0.1:dask",
        "127..1:{port}",
        "[::1:{port}",
        " 127.0.0.1:{port}",
        "gm@127.0.0.1:{port}",
        "http://127.0.0.1:{port}",
        "tcp://127.0.0.1:{port}/status",
    ],
)
def test_a_malformed_address_is_bad_input(port, refusal, shape):
    address = shape.format(port=port.getsockname()[1])
    assert f"the cluster's address is {address!r}. Give" in refusal(address, code=2)


def test_an_address_may_be_ipv6_or_tls():
    assert connection.host_and_port("tls://[::1]:8786") == ("::1", 8786)
