"""A small shelf of made-up games that has a case for each filter and each awkward title."""

from rpg200_parser.model import Author, ContentNote, Game, Players
from rpg200_parser.text import slug


def game(title, rules="Tell a tale together.", *, name=None, author="A. Writer", year=2018, **facts):
    return Game(
        id=f"{year}/{name or slug(title)}",
        year=year,
        title=title,
        authors=(Author(author),),
        rules=rules,
        **facts,
    )


SHELF = (
    game(
        "Alms",
        "A dragon begs in the market. Roll to see who gives.",
        players=Players(2, 5, "estimated"),
        materials=("dice", "paper"),
        dice=(6,),
        tags=("fantasy", "funny"),
    ),
    game(
        "Barrow",
        "Dig into the haunted barrow. The children are dying to see a werewolf.",
        players=Players(2, None, "stated"),
        gm=True,
        materials=("dice",),
        dice=(6, 20),
        tags=("fantasy",),
        notes=(ContentNote("gore", "Wounds are described."),),
    ),
    game(
        "Café Noël",
        "Two strangers share a journey. Don’t look at your cards.",
        author="Zoë Quill",
        players=Players(2, 2, "implied"),
        gm=False,
        materials=("tarot",),
        minutes=(20, 30),
        honour="finalist",
    ),
    game("Diary", "A storytelling superhero writes.", players=Players(1, 1, "stated"), materials=("paper",)),
    game(
        "Embers",
        "Sit in the dark.",
        pitch="Keep a lighthouse burning.",
        search_words=("beacon",),
        year=2019,
        materials=("fire",),
        author_warning="Darkness",
    ),
    game("Four Players", players=Players(3, 3, "stated"), materials=("dice",)),
    game("Let It Be", "Be detectives.", honour="winner"),
    game("?!", name="marks", materials=("jenga",)),
    game("🐉🔥", "𠮷 ﷼ 﨑 ｚ 🐉", name="emoji", materials=("jenga",)),
    game("Odds: <b>50*50</b> ^2~", "The constructor <img src=x> hides.", materials=("dice",), dice=(7,)),
)
