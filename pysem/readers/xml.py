"""The running text of an XML file, without the headers and references of TEI and JATS."""

import io
import re
from html.entities import html5
from typing import IO, Any

from pysem.readers.inputs import Input

# Of TEI, JATS and DocBook, in lower case.
_LEFT_OUT = frozenset(
    """teiheader listbibl biblstruct fw del sic abbr orig facsimile standoff journal-meta ref-list
    back floats-group table formula math disp-formula inline-formula tex-math label object-id
    bibliography programlisting screen indexterm script style""".split()
)
_INLINE = frozenset(
    """w c pc mw hi emph name rs term foreign seg choice corr reg expan add ref date num lb pb l
    persname placename orgname italic bold sub sup sc underline xref ext-link named-content
    emphasis literal""".split()
)
_ASIDE = frozenset(["note", "fn", "footnote", "fig", "figure", "table-wrap"])
_JATS_FRONT = frozenset(["title-group", "abstract"])  # the parts of <article-meta> that are text


def tree(stream: IO[bytes]) -> Any:
    from lxml import etree

    # No external entity is read: a reference to any entity stays a node of its own.
    options = {"resolve_entities": False, "no_network": True, "load_dtd": False}
    parser = etree.XMLParser(**options, remove_comments=True, remove_pis=True)
    return etree.parse(stream, parser).getroot()


def xml_text(stream: IO[bytes], item: Input) -> str:
    root = tree(stream)
    declared: list[Any] = getattr(root.getroottree().docinfo.internalDTD, "entities", list)()
    entities = {entity.name: entity.content or "" for entity in declared}
    text = io.StringIO()

    def write(node: Any, in_text: bool, asides: list[Any]) -> None:
        if not isinstance(node.tag, str):
            text.write(entities.get(node.name, html5.get(f"{node.name};", "")))
            return
        name = node.tag.rpartition("}")[2].lower()
        if in_text and name in _ASIDE:  # it would split the sentence that it stands in
            asides.append(node)
            return
        if name == "lb" and node.get("break") == "no" or _is_left_out(node, name):
            return
        is_inline = name in _INLINE or in_text and name not in ("p", "list", "item", "div")
        has_text = bool((node.text or "").strip() or any((c.tail or "").strip() for c in node))
        text.write(" " * (name in ("lb", "l", "pb", "w")) if is_inline else "\n\n")
        text.write((node.text or "").replace("\n", " "))
        own_asides = asides if is_inline else []
        for child in node:
            write(child, has_text or is_inline, own_asides)
            text.write((child.tail or "").replace("\n", " "))
        if not is_inline:
            for aside in own_asides:
                write(aside, False, [])
            text.write("\n\n")

    write(root, False, [])
    return re.sub(r" ?[\[(][\s,;–-]*[\])]", "", text.getvalue())  # what held citations


def _is_left_out(node: Any, name: str) -> bool:
    parent = "" if node.getparent() is None else str(node.getparent().tag).rpartition("}")[2]
    if name in ("abbr", "sic", "orig"):
        return parent == "choice"
    if name == "back":  # in JATS it has the references; TEI's has appendices
        return parent == "article"
    is_citation = node.get("ref-type", node.get("type")) in ("bibr", "fn", "references")
    is_front = parent == "article-meta" and name not in _JATS_FRONT
    return name in _LEFT_OUT or is_citation or is_front
