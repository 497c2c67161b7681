"""MkDocs hooks that add the pages which are not files in docs/.

The manual's links work in a checkout, so some lead out of docs/: to the README, an example or a notebook.
Each such file becomes a page of the site. So does each module that mkdocs.yml lists under api/.
"""

import os
import re
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page
from nbconvert import MarkdownExporter

ROOT = Path(__file__).resolve().parent.parent
DOCS, README = ROOT / "docs", ROOT / "README.md"
PICTURES = (".svg", ".png")
LINK = re.compile(r"\[(?P<text>[^\]]*)\]\((?!https?:)(?P<path>[^)#]+)(?P<anchor>#[^)]*)?\)")
#: The file in the checkout that each page comes from.
sources: dict[str, Path] = {}


def address_of(path: Path) -> str:
    if path == README or path.is_relative_to(DOCS):
        return "index.md" if path == README else path.relative_to(DOCS).as_posix()
    return f"repository/{path.relative_to(ROOT).as_posix().removesuffix('.md')}.md"


def on_files(files: Files, config: MkDocsConfig) -> Files:
    def add(address: str, content: str | bytes) -> None:
        files.append(File.generated(config, address, content=content, inclusion=InclusionLevel.NOT_IN_NAV))

    for module in re.findall(r"api/([\w.]+)\.md", str(config.nav)):
        add(f"api/{module}.md", f"::: {module}\n")
    sources.clear()
    waiting = [README, *DOCS.glob("*.md")]
    while waiting:
        path = waiting.pop()
        if not path.is_file() or path.suffix in PICTURES or (address := address_of(path)) in sources:
            continue
        sources[address], text = path, path.read_text(encoding="utf-8")
        if path.suffix == ".ipynb":
            text, found = MarkdownExporter().from_filename(str(path), {"unique_key": path.stem})
            for name, picture in found["outputs"].items():
                add(f"{Path(address).parent.as_posix()}/{name}", picture)
        if path.suffix in (".md", ".ipynb"):
            waiting += [(path.parent / link["path"]).resolve() for link in LINK.finditer(text)]
        else:
            text = f"# {path.name}\n\n`````{path.suffix[1:].replace('txt', 'text')}\n{text}\n`````\n"
        if not path.is_relative_to(DOCS):
            add(address, text)
    return files


def on_page_markdown(markdown: str, page: Page, config: MkDocsConfig, files: Files) -> str:
    """Point each link at its page. A folder has none, so its link becomes plain text."""
    source = sources.get(page.file.src_uri)
    if source is None or source.suffix not in (".md", ".ipynb"):
        return markdown

    def moved(link: re.Match[str]) -> str:
        target = (source.parent / link["path"]).resolve()
        if not target.is_file():
            return link["text"] if target.is_dir() else link[0]
        address = Path(os.path.relpath(address_of(target), Path(page.file.src_uri).parent)).as_posix()
        return f"[{link['text']}]({address}{link['anchor'] or ''})"

    return LINK.sub(moved, markdown)
