"""Policies, seeds, threads and executors."""

import multiprocessing
import subprocess
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import distributed
import numpy as np
import pytest
from helpers import position
from hypothesis import given
from hypothesis import strategies as st

from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import batch
from tabletop_rules.diplomacy.batch import _chunks
from tabletop_rules.testing import strategies

POLICIES = ("uniform", "coordinated", "greedy")


def copies(state, count):
    return batch.Positions.from_states([state]).repeat(count)


@given(
    strategies.states(strategies.maps() | st.just(dip.load_map()), strategies.rules()),
    st.sampled_from(POLICIES),
)
def test_random_orders_are_listed_and_complete(state, policy):
    positions = copies(state, 5)
    for orders in positions.decode(batch.random_orders(positions, 1, policy=policy)):
        for power in state.map.powers:
            own, options = orders.get(power, ()), dip.legal_orders(state, power)
            assert set(own) <= {order for listed in options.values() for order in listed}
            due = abs(state.adjustments[power]) if state.phase.kind == "A" else len(options)
            assert len(own) == min(due, len(options))
            if policy != "uniform":
                assert dip.check(state, power, own) == ()
                assert dip.Waive() not in own
                goals = [order.destination[:3] for order in own if isinstance(order, dip.Move)]
                assert len(goals) == len(set(goals))


def test_the_uniform_policy_is_even():
    state = position(FRANCE="F MAO, A BRE, A POR, F WES, F SPA/NC", ENGLAND="F ENG, A LON")
    positions = copies(state, 30_000)
    numbers = batch.random_orders(positions, 1)
    for province, options in dip.legal_orders(state).items():
        counts = np.array(
            list(Counter(numbers[:, positions.layout.provinces.index(province)].tolist()).values())
        )
        assert len(counts) == len(options)
        assert np.abs(counts - counts.mean()).max() < 5 * counts.mean() ** 0.5


def test_the_coordinated_policy_supports_and_convoys():
    state = position(ENGLAND="A LON, F ENG, F MAO, A PIC")
    positions = copies(state, 500)
    results = [
        dip.resolve(state, orders)
        for orders in positions.decode(batch.random_orders(positions, 1, policy="coordinated"))
    ]
    outcomes = [outcome for result in results for outcome in result.outcomes]
    assert {outcome.status for outcome in outcomes} <= {dip.Status.SUCCEEDS, dip.Status.FAILS}
    assert {type(outcome.order) for outcome in outcomes} == {
        dip.Hold,
        dip.Move,
        dip.SupportHold,
        dip.SupportMove,
        dip.Convoy,
    }
    assert any(result.state.power_at("POR") and result.state.unit_at("POR").type == "A" for result in results)


def test_the_greedy_policy_takes_open_centres():
    after = batch.rollout(copies(position("F1901M", FRANCE="A SPA, F MAO, A PIC"), 200), 1, policy="greedy")
    assert {state.centers["FRANCE"] for state in after} == {("BEL", "BRE", "MAR", "PAR", "POR", "SPA")}


def test_a_rollout_ends_in_spring_or_in_victory():
    states = [dip.start(), position("F1903M", FRANCE="A PAR"), position("W1910A", FRANCE="A PAR")]
    positions = batch.Positions.from_states(states)
    assert [str(state.phase) for state in batch.rollout(positions, 2)] == ["S1903M", "S1905M", "S1912M"]
    assert batch.rollout(positions, 0) == positions
    duels = batch.rollout(copies(dip.start("france_austria"), 50), 200, policy="greedy")
    won = [state for state in duels if state.winner]
    assert won
    assert all(len(state.centers[state.winner]) >= 18 and state.phase.kind == "A" for state in won)


def test_rollouts_leave_possible_positions():
    for state in batch.rollout(copies(dip.start(), 100), 12, policy="coordinated"):
        assert dip.State.from_dict(state.to_dict()) == state
        assert min(state.adjustments.values()) >= 0


@pytest.fixture(scope="module")
def games():
    """Enough for several chunks, with what one thread makes of them."""
    positions = copies(dip.start(rules="1971"), 900)
    return positions, batch.rollout(positions, 5, seed=7, threads=1)


def test_a_row_depends_on_the_seed_and_its_number_alone(games):
    positions, expected = games
    assert batch.rollout(positions, 5, seed=7, threads=3) == expected
    assert batch.rollout(positions[:10], 5, seed=7) == expected[:10]
    assert len(set(expected)) == len(expected)
    assert not set(batch.rollout(positions, 5, seed=8)) & set(expected)


def test_threads_change_no_result(games):
    positions = games[1].repeat(10)
    orders = batch.random_orders(positions, 2**80)
    assert np.array_equal(batch.random_orders(positions, 2**80, threads=4), orders)
    assert (
        batch.resolve(positions, orders, threads=4)
        == batch.resolve(positions, orders, threads=None)
        == batch.resolve(positions, orders)
    )


def test_a_process_pool(games):
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        assert batch.rollout(games[0], 5, seed=7, executor=pool) == games[1]


def test_a_dask_cluster(games):
    options = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": "127.0.0.1:0"}
    with (
        distributed.LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster,
        distributed.Client(cluster) as client,
    ):
        with distributed.get_task_stream(client) as tasks:
            assert batch.rollout(games[0], 5, seed=7, executor=client.get_executor()) == games[1]
        assert len(tasks.data) > 2


def test_a_failure_of_the_executor_is_raised(games):
    with ThreadPoolExecutor() as pool:
        pass
    with pytest.raises(RuntimeError, match="after shutdown"):
        batch.rollout(games[0], executor=pool)


def test_a_long_run_shows_progress_unless_told_not_to(games, monkeypatch, capsys):
    monkeypatch.setattr(_chunks, "_PROGRESS_DELAY", 0)
    batch.rollout(games[0], progress=False)
    assert capsys.readouterr() == ("", "")
    batch.rollout(games[0])
    assert "900/900" in capsys.readouterr().err


def test_a_second_process_compiles_nothing_and_agrees():
    program = (
        "from tabletop_rules import diplomacy as dip; from tabletop_rules.diplomacy import batch\n"
        "positions = batch.rollout(batch.Positions.from_states([dip.start()] * 9), 9)\n"
        "after = batch.resolve(positions, batch.random_orders(positions, 1))\n"
        "found = after[-1], batch.legal_mask(after).sum()\n"
    )
    here = {}
    exec(program, here)
    done = subprocess.run([sys.executable, "-c", f"{program}print(found)"], capture_output=True, text=True)
    assert (done.stdout, done.stderr) == (f"{here['found']}\n", "")


def test_compiling_is_announced_once_for_each_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    program = (
        "from tabletop_rules import diplomacy as dip; from tabletop_rules.diplomacy import batch\n"
        "batch.Positions.from_states([dip.start()]).decode([[0] * 75])"
    )
    first, second = (
        subprocess.run([sys.executable, "-c", program], capture_output=True, text=True) for _ in "12"
    )
    assert (
        first.stderr
        == "tabletop-rules: compiling the code that checks arrays of orders (this happens once)\n"
    )
    assert (second.returncode, second.stderr) == (0, "")
