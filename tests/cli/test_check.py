def test_sound_orders_are_shown_as_they_were_read(run):
    result = run("check", input="Paris to Burgundy, Marseilles supports Paris to Burgundy")
    assert result.exit_code == 0
    assert (
        result.stdout
        == "France\n  A PAR - BUR\n  A MAR S A PAR - BUR\n  Without an order: F BRE.\n\nNo problems.\n"
    )


def test_every_kind_of_problem_fails_the_check(run):
    sheet = "A Par - Pic\nA Mar S A Par - Bur\nF Bre - Madrid\nA Mun H\nItaly: A Rom H"
    result = run("check", "--power", "france", input=sheet)
    assert result.exit_code == 1
    for words in (
        "4 problems",
        "but has A PAR - PIC",
        "line 3",
        "belongs to Germany",
        "in a sheet of FRANCE",
    ):
        assert words in result.stdout


def test_in_japanese(run):
    assert (
        "ミュンヘンはパリに隣接していない"
        in run("check", "--lang", "ja", input="パリからミュンヘンへ").stdout
    )
