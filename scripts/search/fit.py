"""Fit the weights of `tabletop_rules.diplomacy.search` again.

    python scripts/search/fit.py games.jsonl.gz --measure
    python scripts/search/fit.py games.jsonl.gz --output src/tabletop_rules/diplomacy/search/weights.npz

The games are any that `dip.read_games` reads, played to their end on the standard map. Without them,
everything is fitted to self-play. No earlier weights are read.
"""

import argparse
import sys
from pathlib import Path

import numpy as np
from descent import Weights
from evaluation import fit_claims, fit_shares, model_with
from habits import fit_habits
from tqdm import tqdm

from examples import STANDARD, Examples, joined, of_game, of_self_play
from tabletop_rules import RulesError
from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy.batch._kernels import codes
from tabletop_rules.diplomacy.batch._shares import shares_of
from tabletop_rules.diplomacy.search._engine import Engine
from tabletop_rules.diplomacy.search._kernels.workspace import Model
from tabletop_rules.diplomacy.search._weights import BOT_PREFIX, save_weights

#: The part of the claims that comes from self-play: people ally, so their games understate threats.
#: The bot plays better with more of it than a forecast can bear.
SELF_PLAY_PART, BOTS_SELF_PLAY_PART = 0.1, 0.5
FOLDS, YEARS = 4, (1901, 1902, 1903, 1905, 1907, 1910)


def fit(games: list[Examples], self_play: Weights | None) -> Weights:
    """`self_play` has claims to blend with those of the games."""
    examples = joined(games)
    claims = fit_claims(examples)
    weights = _evaluation(examples, claims, self_play, SELF_PLAY_PART)
    weights |= fit_habits(examples, model_with(weights))
    if self_play:
        bots = _evaluation(examples, claims, self_play, BOTS_SELF_PLAY_PART)
        weights |= {BOT_PREFIX + name: array for name, array in bots.items()}
    return weights


def measure(games: list[Examples], self_play: Weights | None) -> None:
    """Forecast each part of the games with weights that were fitted to the other parts."""
    errors = []
    for fold in range(FOLDS):
        seen = joined(game for number, game in enumerate(games) if number % FOLDS != fold)
        weights = _evaluation(seen, fit_claims(seen), self_play, SELF_PLAY_PART)
        models = [model_with(weights, by_distance) for by_distance in (False, True)]
        errors += [_squared_errors(game.movements(), models) for game in games[fold::FOLDS]]
    unseen = joined(game.movements() for fold in range(FOLDS) for game in games[fold::FOLDS]).positions
    by_game, by_position = np.array([part.sum(axis=0) for part in errors]), np.concatenate(errors)
    samples = np.random.default_rng(1).choice(by_game, (200, len(by_game))).sum(axis=1)
    ratios, doubts = by_game.sum(axis=0) / by_game[:, 0].sum(), (samples / samples[:, :1]).std(axis=0)
    springs = {year: (unseen.year == year) & (unseen.phase == codes.SPRING_MOVEMENT) for year in YEARS}
    springs = {year: rows for year, rows in springs.items() if rows.any()}
    print("| Forecast |", *(f"{year} |" for year in springs), "Squared error in all movement phases |")
    print("| --- " * (len(springs) + 2) + "|")
    for column, name in enumerate(("The present sum of squares", "`evaluate`", "By distances alone")):
        roots = (f"{by_position[rows, column].mean() ** 0.5:.3f} |" for rows in springs.values())
        print(f"| {name} |", *roots, f"{ratios[column]:.3f} ± {doubts[column]:.3f} |")


def _evaluation(examples: Examples, claims: Weights, others: Weights | None, part: float) -> Weights:
    if others:
        claims = {name: array + part * (others[name] - array) for name, array in claims.items()}
    return claims | {"shares": fit_shares(examples, model_with(claims))}


def _squared_errors(game: Examples, models: list[Model]) -> np.ndarray:
    """By position, and by forecast: first the sum of squares, then the models."""
    forecasts = [shares_of(game.positions)]
    forecasts += [Engine(game.positions, model=model).evaluate().shares for model in models]
    return ((np.array(forecasts) - game.shares) ** 2).mean(axis=2).T


def read(path: Path) -> list[Examples]:
    games, left_out = [], 0
    for game in tqdm(dip.read_games(path), unit=" games", leave=False, disable=None):
        if game.state.map == STANDARD and game.resolutions and not game.discrepancies:
            games.append(of_game(game))
        else:
            left_out += 1
    print(f"Read {len(games)} games. Left out {left_out}: empty, on another map, or unlike our rulings.")
    if len(games) < FOLDS:
        raise RulesError(f"{path} has too few games to fit anything to")
    return games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("games", type=Path, nargs="?", help="a file or a folder of games")
    parser.add_argument("--self-play", type=int, default=3_000, metavar="N", help="games (default: 3000)")
    task = parser.add_mutually_exclusive_group(required=True)
    task.add_argument("--output", type=Path, metavar="FILE", help="fit to all the games, and save here")
    task.add_argument("--measure", action="store_true", help="print the error on games that were kept aside")
    arguments = parser.parse_args()
    if not arguments.games and arguments.self_play < FOLDS:
        parser.error(f"name some games, or allow at least {FOLDS} games of self-play")
    try:
        games = read(arguments.games) if arguments.games else []
    except (RulesError, OSError) as error:
        sys.exit(str(error))
    played = of_self_play(arguments.self_play) if arguments.self_play > 0 else []
    self_play = fit_claims(joined(played)) if games and played else None
    if arguments.measure:
        measure(games or played, self_play)
        return
    weights = fit(games or played, self_play)
    save_weights(arguments.output, weights)
    print(f"Saved {sum(array.size for array in weights.values()):,} weights in {arguments.output}.")


if __name__ == "__main__":
    main()
