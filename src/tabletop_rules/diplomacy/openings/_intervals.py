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


def with_shares(frame: pd.DataFrame, confidence: float) -> pd.DataFrame:
    """Add each row's share of its power's `games`, with Wilson's interval."""
    total, z = frame.groupby("power")["games"].transform("sum"), stats.norm.ppf(upper_quantile(confidence))
    share, shrinkage = frame["games"] / total, z**2 / total
    middle = (share + shrinkage / 2) / (1 + shrinkage)
    margin = np.sqrt(shrinkage * share * (1 - share) + shrinkage**2 / 4) / (1 + shrinkage)
    return frame.assign(
        share=share, share_low=(middle - margin).clip(0), share_high=(middle + margin).clip(0, 1)
    )


def margin_of_mean(deviation: Any, count: Any, confidence: float) -> Any:
    """Half the width of Student's interval, from a sample's standard deviation. NaN for fewer than two."""
    return stats.t.ppf(upper_quantile(confidence), count - 1) * deviation / np.sqrt(np.maximum(count, 1))
