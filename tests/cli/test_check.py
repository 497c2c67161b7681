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


def test_courtesy_is_shown_as_passed_over_and_strict_mode_refuses_it(run):
    result = run("check", "--power", "独", input="A Mun - Ruh\nThanks!")
    assert (result.exit_code, "standard input, line 2: 'Thanks!'" in result.output) == (0, True)
    assert run("check", "--strict", input="A Mun - Ruh\nThanks!").exit_code == 1


def test_free_text_fails_the_check(run):
    result = run("check", input="A Par - Bur (unless Germany objects)")
    assert (result.exit_code, "unless Germany objects" in result.stdout) == (1, True)


def test_reading_problems_in_japanese(run):
    output = run(
        "check", "--lang", "ja", input="パリ→マドリード\nマルセイユは待機\nよろしくお願いします"
    ).output
    assert "標準入力 1行目、4文字目：" in output
    assert "「マドリード」" in output
    assert "標準入力 3行目：「よろしくお願いします」" in output
    assert not any(character.islower() for character in output)


def test_a_named_encoding(run):
    assert (
        "A PAR - BUR"
        in run("check", "--encoding", "euc-jp", input="パリ→ブルゴーニュ".encode("euc-jp")).output
    )
