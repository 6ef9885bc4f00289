"""Small clones of the organisers' site, with posts written for the tests."""

import base64

RULES = "Two keepers trade lies until the relief boat comes.\n\nRoll 1d6 at dusk."
PICTURE = base64.b64decode(
    "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg=="
)
MARKUP = '<script>alert(1)</script><img src="x" onerror="alert(1)"> [go](javascript:alert(1))'


def fenced(rules=RULES, comments="Author did not add any comments.", heading="## Author Comments"):
    return f"```\n{rules}\n```\n{heading}\n\n{comments}\n"


def warning(text):
    return (
        f'<div id="warning"><div id="content"><h3><strong>! Content Warning: {text} !</strong></h3>'
        "<i>Continue scrolling to read the entry.</i></div></div>\n \n"
    )


def write_post(clone, name="2016/2016-04-02-Lamp.md", body=None, **fields):
    """Values are pasted between quotes unescaped, as the organisers' form did."""
    head = {"title": "Lamp", "author": "Ida Keeper", "link": "", "categories": f"{name[:4]} rpg"} | fields
    lines = "".join(f'{key}: "{value}"\n' for key, value in head.items())
    file = clone / "_posts" / name
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(f"---\nlayout: post\n{lines}---\n{fenced() if body is None else body}", "utf-8")
    return file


def write_varied_clone(clone):
    """A post of each shape that has a look of its own, and one that can't be read."""
    (clone / "2015images").mkdir(parents=True)
    (clone / "2015images/Shown.png").write_bytes(PICTURE)
    for name in ("Shown", "Absent"):
        write_post(
            clone, f"2015/2015-04-01-{name}.md", f"![]({{{{site.url}}}}/2015images/{name}.png)", title=name
        )
    judged = fenced() + "\n## Judge Comments\n\nBright. - [_Jo Judge_]({{site.baseurl}}/judges)\n"
    write_post(clone, body=judged, categories="2016 supplement winner")
    write_post(clone, "2016/2016-04-03-Away.md", fenced("https://example.org/game.pdf"), title="Away")
    write_post(clone, "2016/2016-04-04-Blank.md", fenced(""), title="Blank")
    write_post(clone, "2019/2019-10-02-Map.md", "<pre>\n+--^--+\n| Map |\n+-----+\n</pre>", title="地図")
    write_post(
        clone,
        "2019/2019-10-03-Markup.md",
        warning("Storms &lt;b&gt;") + fenced(MARKUP, MARKUP),
        title="Markup <b>&</b>",
        author="<i>Mallory</i>",
        link="javascript:alert(1)",
    )
    (clone / "_posts/2019/2019-10-04-Broken.md").write_bytes(b"\xff\xfe\x00")
