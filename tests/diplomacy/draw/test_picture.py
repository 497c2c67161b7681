"""Pictures as values and as files."""

import errno
import io
import os
import pickle
import subprocess
import sys
from pathlib import Path

import matplotlib
import pytest
from matplotlib.image import imread

from tabletop_rules import RulesError
from tabletop_rules import diplomacy as dip
from tabletop_rules.diplomacy import draw
from tabletop_rules.diplomacy.draw import _fonts
from tabletop_rules.diplomacy.draw._svg import document, element

BUNDLED_FONTS = Path(matplotlib.get_data_path(), "fonts", "ttf")


def lettering(text, **attributes):
    return draw.Picture(document(200, 50, element("text", text, x=5, y=35, font_size=30, **attributes)))


def ink(picture):
    return imread(io.BytesIO(picture.png(200)))[..., 3].sum()


@pytest.fixture
def only_dejavu(monkeypatch):
    monkeypatch.setattr(_fonts, "findSystemFonts", lambda *_: list(map(str, BUNDLED_FONTS.glob("*.ttf"))))


def test_a_picture_is_a_value():
    picture = draw.board(dip.start())
    assert picture == draw.Picture(picture.svg) == pickle.loads(pickle.dumps(picture))
    assert hash(picture) == hash(draw.board(dip.start()))
    assert picture._repr_svg_() == picture.svg
    assert len(repr(picture)) < 60
    with pytest.raises(AttributeError):
        picture.svg = ""


def test_a_png_has_the_width_asked_for():
    assert imread(io.BytesIO(draw.board(dip.start()).png(400))).shape[1] == 400


def test_saving_goes_by_the_suffix(tmp_path):
    picture = lettering("Zürich")
    picture.save(tmp_path / "a.svg")
    picture.save(str(tmp_path / "a.PNG"))
    assert (tmp_path / "a.svg").read_text(encoding="utf-8") == picture.svg
    assert (tmp_path / "a.PNG").read_bytes() == picture.png()
    with pytest.raises(RulesError, match=r"\.svg or \.png"):
        picture.save(tmp_path / "a.jpg")


@pytest.mark.parametrize("width", [0, -1, 10_001, 800.0, "800", True, None])
def test_a_bad_width_is_refused(width):
    with pytest.raises(RulesError, match="width"):
        lettering("A").png(width)


@pytest.mark.parametrize("text", [None, "<svg", "<html/>"])
def test_text_that_is_not_svg_is_refused(text):
    with pytest.raises(RulesError, match="SVG"):
        draw.Picture(text).png()


@pytest.mark.parametrize("attributes", [{}, {"font_family": "No Such Font"}, {"font_weight": "bold"}])
def test_text_is_drawn_with_no_system_font(only_dejavu, attributes):
    assert ink(lettering("Paris", **attributes)) > 200


def test_text_is_drawn_with_the_fonts_of_this_machine():
    assert ink(lettering("Paris ⇒ ☃")) > ink(lettering("Paris")) > 200


def test_japanese_with_no_font_for_it_names_one_and_writes_no_file(only_dejavu, tmp_path):
    with pytest.raises(RulesError, match="fonts-noto-cjk"):
        draw.board(dip.start(), labels="ja").save(tmp_path / "board.png")
    assert not list(tmp_path.iterdir())


def test_japanese_is_drawn_where_there_is_a_font_for_it():
    try:
        mixed = ink(lettering("fi パリ"))
    except RulesError:
        pytest.skip("this machine has no Japanese font")
    assert mixed > ink(lettering("fi")) + 100


def test_hover_text_needs_no_font(only_dejavu):
    picture = draw.Picture(document(200, 50, element("text", element("title", "パリ"), "PAR", y=30)))
    assert ink(picture) > 50


def test_no_font_at_all_is_an_error_and_a_broken_one_is_passed_over(monkeypatch, tmp_path):
    (tmp_path / "Arial.ttf").write_bytes(b"not a font")
    monkeypatch.setattr(_fonts, "_font_files", lambda: [tmp_path / "Arial.ttf", tmp_path / "missing.ttf"])
    with pytest.raises(RulesError, match="DejaVu"):
        lettering("Paris").png()


def test_a_preferred_font_comes_with_its_bold(only_dejavu):
    assert [(path.name, family) for path, family in _fonts.fonts_for(set("Paris")).items()] == [
        ("DejaVuSans.ttf", "DejaVu Sans"),
        ("DejaVuSans-Bold.ttf", "DejaVu Sans"),
    ]


def test_svg_needs_no_extra():
    program = (
        "import sys; sys.modules.update(matplotlib=None, resvg_py=None, numpy=None);"
        "from tabletop_rules import diplomacy as dip; from tabletop_rules.diplomacy import draw;"
        "print(draw.board(dip.start()).svg[:4])"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "<svg\n"


@pytest.mark.parametrize("package", ["resvg_py", "matplotlib"])
def test_a_png_without_the_extra_names_it(monkeypatch, package):
    monkeypatch.delitem(sys.modules, _fonts.__name__)
    monkeypatch.setitem(sys.modules, package, None)
    with pytest.raises(ImportError, match=r"tabletop-rules\[analysis\]"):
        lettering("A").png()


def test_a_failed_save_keeps_the_older_picture(tmp_path, monkeypatch):
    def fail(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    (path := tmp_path / "a.svg").write_text("older")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(OSError, match="No space left"):
        lettering("A").save(path)
    assert [file.read_text() for file in tmp_path.iterdir()] == ["older"]


def test_a_picture_that_cannot_be_replaced_is_not_written_in_place(tmp_path, monkeypatch):
    def refuse(*arguments):
        raise PermissionError(errno.EACCES, "Permission denied")

    (path := tmp_path / "a.svg").write_text("older")
    monkeypatch.setattr(os, "open", refuse)
    monkeypatch.setattr(os, "access", lambda *arguments: False)
    with pytest.raises(PermissionError, match=r"a\.svg"):
        lettering("A").save(path)
    assert path.read_text() == "older"


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="needs named pipes")
def test_saving_through_a_link_and_into_a_pipe(tmp_path):
    picture, link, pipe = lettering("A"), tmp_path / "link.svg", tmp_path / "pipe.svg"
    link.symlink_to("real.svg")
    picture.save(link)
    assert (tmp_path / "real.svg").read_text() == picture.svg
    os.mkfifo(pipe)
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)) as reader:
        picture.save(pipe)
        assert reader.read() == picture.svg
