"""The prose of HTML and Markdown, with a blank line between blocks."""

import html as entities
import itertools
import re

from selectolax.lexbor import LexborHTMLParser

from pysem.errors import BadRecord

MAX_DEPTH = 20_000  # of HTML elements; the parser's time grows with its square
MAX_LIST_DEPTH = 100  # in Markdown
_NEVER_SHOWN = """head, script, style, noscript, noframes, noembed, template, svg, math, iframe,
select, button, rt, rp, [hidden]:not([hidden=until-found]), sup:has(a), a.headerlink"""
_CODE = """pre:has(> code), .highlight pre, pre.programlisting, pre.screen, pre.synopsis,
pre.literal-block, pre.example"""
# What stands around the text on every page. If one of these holds the text, it was left open.
_FURNITURE = """nav, aside, footer, menu, body > header:has(nav), [role=navigation], [role=banner],
[role=contentinfo], [role=search], #nav, #navigation, .nav, .navbar, .breadcrumb, #footer,
div.footer, .navheader, .navfooter, div.toc, .toctree-wrapper, .sphinxsidebar,
.mobile-nav, .skip-link"""
_BLOCKS = """address, article, blockquote, caption, center, dd, details, dialog, dir, div, dl, dt,
fieldset, figcaption, figure, form, h1, h2, h3, h4, h5, h6, header, hgroup, hr, legend, li, listing,
main, menu, nav, ol, option, p, pre, section, summary, table, td, textarea, th, ul, xmp"""
_VOID = "area|base|br|col|embed|hr|img|input|link|meta|source|track|wbr"
# Those that close by themselves cannot nest deeply.
_NESTING = re.compile(
    rf"<(/?)(?!(?:{_VOID}|p|li|dt|dd|td|th|tr|option|frame|param|font|a)[\s>/])[a-z][^<>]*?(/?)>",
    re.IGNORECASE,
)
# XHTML's <aside/> would open an element that runs to the end of the page.
_SELF_CLOSED = re.compile(rf"""<(?<!["']<)(?!(?:{_VOID})\b)(\w+)((?:\s[^<>]*["'\s])?)\s?/>""")
_FOOTNOTE = re.compile(r"(?<=[a-z]{3}|..[.,;:])<sup>[\d,– -]+</sup>")  # but not m<sup>2</sup>
_CHARSET = re.compile(rb"""<(?:meta[^>]*charset|\?xml[^>]*encoding)\s*=\s*["']?([\w.:-]+)""", re.I)
_LINE, _PARAGRAPH = "\x85", "\u2029"  # stand for breaks while the source's own line ends go
_FRONT_MATTER = re.compile(
    r"\A\s*(?:---[ \t]*\n(?:[ \t]*(?:#.*)?\n)*\w[^\n]*:|\+\+\+[ \t]*\n(?:[ \t]*(?:#.*)?\n)*[\w[].*)"
    r"(?:.*\n)+?(?:---|\.\.\.|\+\+\+)[ \t]*(?:\n|\Z)"
)
_STRAY_BREAK = re.compile(
    r"<(?:br\s*/?|/?(?:p|div|li|ul|ol|h[1-6]|blockquote|table|tr|td)(?:\s+[\w-]+=[^<>]*)?)>", re.I
)
_STRAY_INLINE = re.compile(r"</?(?:a|b|i|u|em|strong|span|font|small)(?:\s+[\w-]+=[^<>]*)?>", re.I)
_ENTITY = re.compile(r"&(?:amp;)?(#\d{1,7}|#x[\da-fA-F]{1,6}|[A-Za-z]\w{1,8});")


def declared_encoding(start: bytes) -> str | None:
    """What a page says of itself, by the names that browsers know."""
    import webencodings

    found = _CHARSET.search(start[:4096])
    encoding = found and webencodings.lookup(found[1].decode())
    # A page whose declaration can be read in ASCII is not in UTF-16.
    return encoding.codec_info.name if encoding and "utf" not in encoding.name else None


def html_text(html: str, source: str) -> str:
    steps = (0 if empty else -1 if closes else 1 for closes, empty in _NESTING.findall(html))
    if max(itertools.accumulate(steps, lambda a, b: max(0, a + b)), default=0) > MAX_DEPTH:
        raise BadRecord(source, None, f"nests more than {MAX_DEPTH:,} elements")
    tree = LexborHTMLParser(_SELF_CLOSED.sub(r"<\1\2></\1>", _FOOTNOTE.sub("", html)))
    for node in reversed(tree.css(f"{_NEVER_SHOWN}, {_CODE}")):
        if node.tag not in ("html", "body"):
            node.decompose()
    for node in reversed(tree.css(_FURNITURE)):
        if node.tag in ("html", "body"):
            continue
        if held := node.css_first("main") or node.tag == "nav" and node.css_first("article"):
            node.insert_after(held)
        node.decompose()
    for node in reversed(tree.css("pre, textarea, xmp")):
        node.insert_after(_PARAGRAPH + node.text().replace("\n", _LINE) + _PARAGRAPH)
        node.decompose()
    for node in tree.css(_BLOCKS):
        node.insert_before(_PARAGRAPH)
        node.insert_after(_PARAGRAPH)
    for node in tree.css("br"):
        node.insert_after(_LINE)
    text = str(tree.body.text()) if tree.body else ""
    return text.replace("\n", " ").replace(_LINE, "\n").replace(_PARAGRAPH, "\n\n")


def markdown_text(markdown: str, source: str) -> str:
    from markdown_it import MarkdownIt

    # A list and its item are a level each. Past the limit, markdown-it drops the rest.
    renderer = MarkdownIt("commonmark", {"maxNesting": 2 * MAX_LIST_DEPTH + 2})
    renderer.enable(["table", "strikethrough"])
    # A tag within a line, such as a mention of <script>, must not swallow the text after it.
    renderer.add_render_rule(
        "html_inline", lambda _, tokens, at, *__: " " * ("<br" in tokens[at].content)
    )
    tokens = renderer.parse(_FRONT_MATTER.sub("", markdown))
    if any(token.level > 2 * MAX_LIST_DEPTH for token in tokens):
        raise BadRecord(source, None, f"nests lists or quotations over {MAX_LIST_DEPTH} deep")
    return html_text(renderer.renderer.render(tokens, renderer.options, {}), source)


def without_stray_markup(text: str) -> str:
    """Plain text and cells often have entities and formatting tags left in them from the web."""
    if "<" in text:
        text = _STRAY_INLINE.sub("", _STRAY_BREAK.sub("\n\n", text))
    return _ENTITY.sub(_character, text) if "&" in text else text


def _character(entity: re.Match[str]) -> str:
    name = f"{entity[1]};"
    is_known = name[0] == "#" or name in entities.entities.html5
    return entities.unescape(f"&{name}") if is_known else entity[0].replace("&amp;", "&")
