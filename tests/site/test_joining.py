import subprocess

import pytest

from rpg200.errors import CommandError
from rpg200.site.joining import join_modules, join_neighbours
from rpg200.vendor import find_program


def test_modules_run_once_in_order_and_keep_their_own_names():
    files = {
        "js/a/main.js": b'import{next}from"../count.js";import{two}from"./b.js";console.log(two(),next());',
        "js/a/b.js": b'import { next } from "../count.js";const n=10;export const two=()=>n*next()+next();',
        "js/count.js": b"let n=0;export function next(){return ++n}",
    }
    script = join_modules("js/a/main.js", files)
    assert subprocess.run([find_program("node")], input=script, capture_output=True).stdout == b"12 3\n"


@pytest.mark.parametrize(
    "source",
    [
        b'import{a}from"./main.js";',
        b'import a from"./b.js";',
        b'import{a as b}from"./b.js";',
        b"export default 1;",
        b"export let changing=1;",
        b'await import("./b.js");',
    ],
)
def test_what_would_change_its_meaning_is_refused(source):
    with pytest.raises(CommandError, match=r"main\.js"):
        join_modules("main.js", {"main.js": source, "b.js": b"export const a=1;"})


def test_modules_that_load_later_share_the_state_of_joined_neighbours(tmp_path):
    files = {
        "a/main.mjs": b'import{next}from"./count.mjs";next();import("./late.mjs");',
        "a/count.mjs": b'import{step}from"../step.mjs";let n=0;export const next=()=>n+=step;',
        "a/late.mjs": b'import{next}from"./count.mjs";console.log(`${next()}`);',
        "step.mjs": b"export const step=5;",
    }
    joined = join_neighbours("a/main.mjs", files)
    assert files.keys() - joined.keys() == {"a/count.mjs"}
    (tmp_path / "a").mkdir()
    for name, source in joined.items():
        (tmp_path / name).write_bytes(source)
    done = subprocess.run([find_program("node"), tmp_path / "a/main.mjs"], capture_output=True)
    assert done.stdout == b"10\n"
