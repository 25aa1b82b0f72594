"""The prose of HTML and Markdown, with a blank line between blocks."""

import re

from selectolax.lexbor import LexborHTMLParser

from pysem.errors import BadRecord

MAX_OPEN_ELEMENTS = 20_000  # the HTML parser's time grows with the square of the depth
_NOT_PROSE = """head, script, style, noscript, template, svg, iframe, nav, aside, footer, menu,
body > header:has(nav), select, button, pre:has(> code), [hidden], [role=navigation], [role=banner],
[role=contentinfo], [role=search], #nav, #navigation, .nav, .navbar, .breadcrumb, #footer,
sup:has(a)"""
_BLOCKS = """p, div, li, dt, dd, td, th, h1, h2, h3, h4, h5, h6, blockquote, pre, section, article,
header, main, figcaption, caption, address, hr, ul, ol, dl, table, summary"""
_NESTING = re.compile(r"<(/?)(?:div|span|b|i|a|ul|ol|table|blockquote|section)[\s>]", re.IGNORECASE)
# XHTML's <script/> would open a script that runs to the end of the page.
_SELF_CLOSED = re.compile(r"""<(?<!["']<)(title|script|style|iframe)(?:\s[^<>]*["'\s])?\s?/>""")
_FOOTNOTE = re.compile(r"(?<=[a-z]{3}|..[.,;:])<sup>[\d,– -]+</sup>")  # but not m<sup>2</sup>
_FRONT_MATTER = re.compile(
    r"\A(?:---\n\w[^\n]*:|\+\+\+\n\w[^\n]*=)(?:[^\n]*\n)+?(?:---|\.\.\.|\+\+\+)\n"
)


def html_text(html: str, source: str) -> str:
    if sum(-1 if closes else 1 for closes in _NESTING.findall(html)) > MAX_OPEN_ELEMENTS:
        raise BadRecord(source, None, f"nests more than {MAX_OPEN_ELEMENTS:,} elements")
    # Line ends in HTML's source mean nothing, so only those put in below divide the text.
    html = _SELF_CLOSED.sub(r"<\1></\1>", _FOOTNOTE.sub("", html.replace("\n", " ")))
    tree = LexborHTMLParser(html)
    for node in reversed(tree.css(_NOT_PROSE)):
        is_unclosed = "hidden" not in node.attrs and node.css_first("main")
        if node.tag not in ("html", "body") and not is_unclosed:
            node.decompose()
    for node in tree.css(_BLOCKS):
        node.insert_before("\n\n")
        node.insert_after("\n\n")
    for node in tree.css("br"):
        node.insert_after("\n")
    return str(tree.body.text()) if tree.body else ""


def markdown_text(markdown: str, source: str) -> str:
    from markdown_it import MarkdownIt

    renderer = MarkdownIt("commonmark").enable(["table", "strikethrough"])
    # A tag within a line, such as a mention of <script>, must not swallow the text after it.
    renderer.add_render_rule(
        "html_inline", lambda _, tokens, at, *__: " " * ("<br" in tokens[at].content)
    )
    return html_text(renderer.render(_FRONT_MATTER.sub("", markdown)), source)
