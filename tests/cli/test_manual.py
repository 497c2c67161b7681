"""The console examples of the manual, run as they are written."""

import doctest
import re
import shlex

import pytest
from helpers import ROOT


@pytest.mark.parametrize("page", ["cli.md", "game-master.md"])
def test_console_examples(run, page):
    blocks = "".join(re.findall("```console\n(.*?)```", (ROOT / "docs" / page).read_text("utf-8"), re.DOTALL))
    examples = re.findall(r'\$ (?:echo "(.*)" \| )?tabletop-rules (.*)\n([^$]*)', blocks)
    assert len(examples) == blocks.count("$ ") > 0
    for sheet, command, expected in examples:
        output = run(*shlex.split(command), input=sheet).stdout
        assert doctest.OutputChecker().check_output(
            expected.replace("...\n", "..."), output, doctest.ELLIPSIS
        ), output
