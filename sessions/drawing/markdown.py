"""Light Markdown for messages and notes: no raw HTML, no images and no headings."""

from typing import Any

from markdown_it import MarkdownIt

_parser = MarkdownIt("zero", {"breaks": True, "maxNesting": 10}).enable(
    ["emphasis", "strikethrough", "backticks", "link", "autolink", "list", "blockquote"]
)
_parser.enable(["newline", "escape"])


def _link_away(renderer: Any, tokens: Any, index: int, options: Any, env: Any) -> str:
    tokens[index].attrs.update(target="_blank", rel="noopener noreferrer nofollow")
    return renderer.renderToken(tokens, index, options, env)


_parser.add_render_rule("link_open", _link_away)


def render(text: str) -> str:
    return _parser.render(text)
