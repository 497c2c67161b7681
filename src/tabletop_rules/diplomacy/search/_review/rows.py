"""Going through a game, phase by phase."""

from bisect import bisect
from collections.abc import Collection, Iterator, Mapping, Sequence

import numpy as np
from tqdm import tqdm

from tabletop_rules._common.arguments import as_flag, check_type, whole_number
from tabletop_rules._common.frozen import FrozenMap
from tabletop_rules.diplomacy._games.game import Game
from tabletop_rules.diplomacy._games.review import Review, Row
from tabletop_rules.diplomacy._games.scoring import score
from tabletop_rules.diplomacy._model.phase import MOVEMENT
from tabletop_rules.diplomacy._play.resolution import Resolution
from tabletop_rules.diplomacy.search._analysis import analyse
from tabletop_rules.diplomacy.search._engine import MOST_EFFORT
from tabletop_rules.diplomacy.search._review.losses import LEAST_LOSS, Loss, Trials
from tabletop_rules.diplomacy.search._review.moments import moments_of, sway
from tabletop_rules.diplomacy.search._review.plans import Plan, Plans, plan_in
from tabletop_rules.diplomacy.search._review.proofs import Finding, Prover

#: Retreats and winters have few choices. They and the last position get this part of the effort.
_SMALL_PHASE = 0.1
#: Seconds before a progress bar appears.
_PROGRESS_DELAY = 2


def review(game: Game, *, effort: int = 200_000, seed: int = 1, progress: bool = True) -> Review:
    """Go through a game: each power's share in each phase, what its orders lost, and what decided the game.

    `effort` is about how many positions the analyses of one movement phase try. The result depends on the
    arguments alone. The search knows nothing of deals, so it may call it a mistake to keep one.
    """
    check_type(game, Game, "game", "a Game")
    effort, seed = whole_number(effort, "the effort", 1, MOST_EFFORT), whole_number(seed, "the seed", 0)
    last = analyse(game.state, max(int(effort * _SMALL_PHASE), 1), seed, progress=False).values
    turns, final, prover = game.resolutions, _result(game) or last, Prover()
    efforts = [effort if turn.before.phase.kind is MOVEMENT else effort * _SMALL_PHASE for turn in turns]
    sways: dict[Row, float] = {}
    with tqdm(
        total=sum(efforts),
        bar_format="{desc} {percentage:3.0f}%|{bar}| {elapsed}<{remaining}",
        delay=_PROGRESS_DELAY,
        smoothing=0,
        leave=False,
        disable=not as_flag(progress, "progress"),
    ) as bar:
        for step, turn in enumerate(turns):
            bar.set_description_str(str(turn.before.phase), refresh=False)
            played = {power: plan_in(turn, power) for power in turn.before.map.players}
            findings = prover.findings(turn.before, played, _winner_in_season(game, turns[step:]))
            trials = Trials.of(turn.before, int(efforts[step]), np.random.default_rng([seed, step]))
            sways.update(_rows(step, turn, played, trials, findings, final))
            bar.update(efforts[step])
    sways = dict(zip(_with_changes(sways, turns, last), sways.values(), strict=True))
    return Review(game, tuple(sways), moments_of(sways, final), FrozenMap(final))


def _result(game: Game) -> dict[str, float] | None:
    if game.ending and game.ending.kind != "stopped":
        return {power: points / 100 for power, points in score(game, "sum-of-squares").items()}
    return None


def _with_changes(rows: Collection[Row], turns: Sequence[Resolution], last: Mapping[str, float]) -> list[Row]:
    """A movement gets the credit for the retreats and builds that follow from it."""
    shares = {(row.step, row.power): row.share for row in rows}
    shares |= {(len(turns), power): share for power, share in last.items()}
    ends = [*(step for step, turn in enumerate(turns) if turn.before.phase.kind is MOVEMENT), len(turns)]
    return [
        row._replace(change=shares.get((ends[bisect(ends, row.step)], row.power), 0.0) - row.share)
        for row in rows
    ]


def _winner_in_season(game: Game, turns_left: Sequence[Resolution]) -> str | None:
    return None if any(turn.before.phase.kind is MOVEMENT for turn in turns_left[1:]) else game.state.winner


def _rows(
    step: int,
    turn: Resolution,
    played: Plans,
    trials: Trials,
    findings: Mapping[str, Finding],
    final: Mapping[str, float],
) -> Iterator[tuple[Row, float]]:
    """Each with its sway on the game."""
    state, outcome = turn.before, trials.shares_after(played)
    for power, own in played.items():
        if power in state.eliminated:
            continue
        share, finding = trials.shares[power], findings.get(power)
        if finding:
            changes = finding.right
            loss, is_mistake = _proven_loss(power, own, finding, trials)
        else:
            changes = {power: trials.best(power, own)}
            loss = trials.loss(power, own, changes[power])
            if loss.value <= 0:
                changes, loss = {}, Loss(0.0, 0.0)
            is_mistake = loss.is_mistake(share)
        better = trials.shares_after({**played, **changes})
        row = Row(
            phase=str(state.phase),
            power=power,
            share=share,
            played=tuple(map(str, turn.orders.get(power, ()))),
            best=tuple(map(str, changes.get(power, own))),
            loss=loss.value,
            error=loss.error,
            mistake=is_mistake,
            hindsight=better[power] - outcome[power],
            change=0.0,
            proof=finding.proof if finding else None,
            step=step,
        )
        yield row, sway(outcome, better, final)


def _proven_loss(power: str, played: Plan, finding: Finding, trials: Trials) -> tuple[Loss, bool]:
    """A fault is measured against the orders that punish it, since the mixes may have given up on them."""
    if not finding.right:
        return Loss(0.0, 0.0), False
    worse = trials.shares_after(finding.punished)[power]
    gap = trials.shares_after({**finding.punished, **finding.right})[power] - worse
    if finding.proof != "left line" or gap > LEAST_LOSS:
        return Loss(max(gap, 0.0), 0.0), gap > 0
    # The line may have been left for something better, so that is judged as any other orders are.
    value, error = loss = trials.loss(power, played, finding.right[power])
    return Loss(max(value, 0.0), error), loss.is_mistake(trials.shares[power])
