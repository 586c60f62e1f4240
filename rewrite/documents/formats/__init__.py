"""Files to blocks. Each format's parser is imported when a file needs it."""

from collections.abc import Iterable
from importlib.util import find_spec

from rewrite.documents.blocks import Contents
from rewrite.errors import Place, RewriteError, missing_extra
from rewrite.files import MAX_FILE, name_of, open_input, read_text, suffix_of

HTML, WORD, PDF = (".html", ".htm", ".xhtml"), ".docx", ".pdf"
SUFFIXES = (".txt", ".text", ".md", ".markdown", *HTML, WORD, PDF)
"""The files that are read from a folder, packed or not."""
_OTHER_FORMATS = (".doc", ".docm", ".rtf", ".odt", ".pages", ".ppt", ".pptx", ".xls", ".xlsx", ".epub")
_READERS = {WORD: "python-docx", PDF: "pypdfium2"}


def reader_releases(names: Iterable[str]) -> list[str]:
    """The releases of the optional libraries that read these files. They have no say in any other verdict."""
    from importlib.metadata import distributions

    libraries = sorted({_READERS[suffix] for suffix in map(suffix_of, names) if suffix in _READERS})
    return [f"{name} {found.version}" for name in libraries for found in list(distributions(name=name))[:1]]


def read_string(text: str, name: str = "") -> Contents:
    """HTML if its name or its first tag says so, and otherwise Markdown, of which plain text is a case."""
    if suffix_of(name) in HTML or text[:200].lstrip().lower().startswith(("<!doctype html", "<html")):
        from rewrite.documents.formats.html import read_html

        return Contents(text, read_html(text))
    from rewrite.documents.formats.markdown import read_markdown

    return Contents(text, read_markdown(text))


def _text(name: str) -> str:
    if (suffix := suffix_of(name)) in _OTHER_FORMATS:
        raise RewriteError(f"{suffix} files are not read; save this one as .docx, PDF, HTML or text", Place(name))
    if "\0" in (text := read_text(name)):
        raise RewriteError("this is not UTF-8 text; save the file as UTF-8", Place(name_of(name)))
    return text


def read_file(name: str) -> Contents | str:
    """The contents of a Word or PDF file, or the text of any other."""
    if (suffix := suffix_of(name)) not in (WORD, PDF):
        return _text(name)
    with open_input(name) as stream:
        data = stream.read(MAX_FILE + 1)
    try:
        if len(data) > MAX_FILE:
            raise RewriteError(f"this file has more than {MAX_FILE:,} bytes; split it")
        if not find_spec("docx" if suffix == WORD else "pypdfium2"):
            raise missing_extra("a Word or PDF file", "documents")
        if suffix == WORD:
            from rewrite.documents.formats.word import read_word

            return read_word(data)
        from rewrite.documents.formats.pdf import read_pdf

        return read_pdf(data)
    except RewriteError as error:
        raise RewriteError(error.message, Place(name_of(name))) from None
