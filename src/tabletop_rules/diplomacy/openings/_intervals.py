"""Confidence intervals."""

from typing import Any

import numpy as np
import pandas as pd
from scipy import stats

from tabletop_rules._common.errors import RulesError, quote


def upper_quantile(confidence: float) -> float:
    """The quantile at the upper end of a two-sided interval."""
    if not isinstance(confidence, float) or not 0 < confidence < 1:
        raise RulesError(f"confidence must be between 0 and 1, such as 0.95, not {quote(confidence)}")
    return (1 + confidence) / 2


def wilson_interval(count: Any, total: Any, confidence: float) -> tuple[Any, Any]:
    """The two ends of Wilson's interval for a share."""
    share, shrinkage = count / total, stats.norm.ppf(upper_quantile(confidence)) ** 2 / total
    middle = (share + shrinkage / 2) / (1 + shrinkage)
    margin = np.sqrt(shrinkage * share * (1 - share) + shrinkage**2 / 4) / (1 + shrinkage)
    # Rounding must not push a share of 0 or 1 out of its own interval.
    return np.clip(middle - margin, 0, share), np.clip(middle + margin, share, 1)


def with_share(frame: pd.DataFrame, count: Any, total: Any, confidence: float) -> pd.DataFrame:
    low, high = wilson_interval(count, total, confidence)
    return frame.assign(share=count / total, share_low=low, share_high=high)


def with_shares(frame: pd.DataFrame, confidence: float) -> pd.DataFrame:
    """Add each row's share of its power's `games`, with Wilson's interval."""
    return with_share(frame, frame["games"], frame.groupby("power")["games"].transform("sum"), confidence)


def with_intervals(totals: pd.DataFrame, confidence: float) -> pd.DataFrame:
    """A frame of `statistics`, from counts by opening and the mean and deviation of each figure."""
    frame = with_shares(totals[["power", "orders", "name", "games"]], confidence)
    frame["scored"] = totals["scored"]
    for figure in ("centers", "score"):
        mean, deviation = totals[figure], totals[f"{figure}_deviation"]
        # Equal results, like a single one, do not show how much results vary. So they get no interval.
        margin = margin_of_mean(deviation.where(deviation > 1e-9), totals["scored"], confidence)
        frame[figure], frame[f"{figure}_low"] = mean, (mean - margin).clip(0)
        frame[f"{figure}_high"] = mean + margin
    return frame.sort_values(["power", "games", "orders"], ascending=[True, False, True], ignore_index=True)


def margin_of_mean(deviation: Any, count: Any, confidence: float) -> Any:
    """Half the width of Student's interval, from a sample's standard deviation. NaN for fewer than two."""
    return stats.t.ppf(upper_quantile(confidence), count - 1) * deviation / np.sqrt(np.maximum(count, 1))
