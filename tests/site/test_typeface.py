import io
import re

from fontTools.subset import parse_unicodes
from fontTools.ttLib import TTFont

import rpg200_theme
from rpg200.pages.typeface import typeface_files


def test_each_part_has_the_characters_that_the_styles_expect_of_it():
    styles = (rpg200_theme.STATIC / "css/site/1-tokens.css").read_text(encoding="utf-8")
    faces = dict(re.findall(r"url\(\.\./(.*?)\);\s*unicode-range: (.*?);", styles))
    files = typeface_files()
    assert set(files) == {*faces, "fonts/young-serif-LICENSE.txt"}
    for name, ranges in faces.items():
        assert set(TTFont(io.BytesIO(files[name])).getBestCmap()) == set(parse_unicodes(ranges)), name
