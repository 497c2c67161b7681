import pytest


@pytest.fixture
def gm(run):
    """Run a `game` command on club.json. Gives standard output, or standard error if it is meant to fail."""

    def gm(command, *arguments, sheet=None, code=0):
        result = run("game", command, "club.json", *arguments, input=sheet)
        assert result.exit_code == code, result.stderr
        return result.stdout if code == 0 else result.stderr

    return gm
