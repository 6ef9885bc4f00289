"""The words that point to each tag of the vocabulary."""

from dataclasses import dataclass

from rpg200_parser.extract.passage import Cue, word_set


@dataclass(frozen=True)
class Signs:
    """A `phrase` is proof of a tag, a `strong` word nearly so, and a `weak` word only a hint."""

    strong: frozenset[str]
    weak: frozenset[str]
    phrase: Cue | None


def _signs(strong: str, weak: str = "", phrase: Cue | None = None) -> Signs:
    return Signs(word_set(strong), word_set(weak), phrase)


SIGNS = {
    "fantasy": _signs(
        "wizard wizards dragon dragons goblin goblins orc orcs elf elves dwarves dungeon dungeons"
        " sorcerer sorcerers"
        " mage mages fairy fairies faerie trolls ogre barbarians paladin necromancer fae kobold kobolds"
        " spellcasting",
        "magic magical spell spells sword knight knights kingdom quest adventurers potion rogue cleric"
        " fantasy tavern elven dwarf",
    ),
    "science-fiction": _signs(
        "spaceship starship spacecraft robot robots android androids cyberpunk galaxy galactic"
        " interstellar astronaut"
        " astronauts mech mechs mecha hyperspace airlock aliens",
        "alien planet planets space ai orbit laser lasers clone mars futuristic oxygen cyborg"
        " timeline colony",
        Cue("time", r"\btime[ -](?:travel\w*|machine)"),
    ),
    "horror": _signs(
        "eldritch cthulhu slasher lovecraftian zombie zombies",
        "horror horrors terror terrifying nightmare haunted killer scream sanity dread cultists gruesome"
        " creepy madness",
        Cue("horror", r"\bhorror (?:game|rpg|story\w*|movie|film|role)"),
    ),
    "supernatural": _signs(
        "ghost ghosts vampire vampires werewolf werewolves witch witches demon demons seance occult"
        " paranormal coven",
        "spirit spirits haunt haunting haunted supernatural curse ritual summon possessed psychic"
        " afterlife devil",
    ),
    "myth": _signs(
        "gods deity deities pantheon goddess olympus valhalla demigod demigods zeus odin",
        "god divine myth myths mortals worship worshippers prayer prophet temple",
    ),
    "apocalypse": _signs(
        "apocalypse wasteland armageddon",
        "apocalyptic survivors fallout bunker radiation nuclear zombie zombies scavenge",
        Cue("world", r"\bend of the world\b|\bworld (?:is ending|has ended|is going to end)"),
    ),
    "superheroes": _signs(
        "superhero superheroes supervillain supervillains superpower superpowers supers",
        "villain powers sidekick cape nemesis comic",
    ),
    "crime": _signs(
        "heist heists thieves prisoners assassins criminals mafia gangster gangsters robbery robbers"
        " mobsters smugglers",
        "crime thief criminal police cops steal gang stealing stolen assassin vault loot getaway prison bank",
    ),
    "mystery": _signs(
        "detective detectives whodunit murderer alibi investigators",
        "clue clues mystery suspect suspects murder investigate investigation investigator culprit"
        " motive evidence",
    ),
    "war": _signs(
        "soldiers soldier platoon trenches battlefield troops",
        "war army armies squad military battle enemy veteran sergeant siege",
    ),
    "historical": _signs(
        "victorian samurai shogun viking vikings rome gladiator gladiators regency wwii cowboys pharaoh",
        "roman medieval century feudal emperor saloon sheriff",
    ),
    "politics": _signs(
        "election politicians politician parliament senate senators voters revolution",
        "political politics president government candidate candidates policy council decree faction"
        " factions law laws diplomacy",
    ),
    "romance": _signs(
        "romance romantic dating lovers flirt flirting suitors suitor",
        "love lover kiss date crush wedding marriage couple breakup",
    ),
    "everyday-life": _signs(
        "roommates roommate coworkers housemates commute groceries chores",
        "office school dinner family parents restaurant customer customers coffee boss apartment job"
        " teacher neighbors",
    ),
    "show-business": _signs(
        "actors musician sitcom wrestlers wrestling hollywood contestants theatre musicians",
        "audience tv television movie film director actor episode band stage album celebrity camera show",
    ),
    "animals": _signs(
        "cats dogs wolves ducks frogs ants kittens puppies mice squirrels raccoons birds bees rabbits"
        " pigs goats crows hamster penguins",
        "cat dog animal animals paws fur pet pets tail nest meow bark owner",
    ),
    "any-setting": _signs(
        "",
        "",
        Cue(
            "setting genre universal generic",
            r"\b(?:any|choose a|pick a|agree (?:up)?on a|decide (?:up)?on a) (?:setting|genre)\b"
            r"|\b(?:universal|generic) (?:rpg|system|role)|\bsetting[ -]agnostic",
        ),
    ),
    "funny": _signs(
        "silly hilarious comedy ridiculous funniest wacky absurd puns",
        "funny laugh laughs laughing laughter awkward ridiculously outrageous joke jokes pun stupid hijinks",
    ),
    "gentle": _signs(
        "cozy cosy wholesome gentle soothing",
        "comfort kindness gently peaceful calm tea hug relax breathe warm",
    ),
    "melancholy": _signs(
        "grief mourn mourning bittersweet grieve eulogy melancholy",
        "goodbye died miss remember regret regrets memories funeral loss dying farewell lonely sad tears",
    ),
    "tense": _signs("hunted", "panic survive escape trapped bomb countdown paranoia desperate oxygen"),
    "dark": _signs(
        "torture suicide cannibalism abuse grim",
        "despair corpse suffering cruel blood trauma murder sacrifice",
    ),
    "surreal": _signs(
        "surreal dreamer dreamers dreamscape surrealism",
        "dream dreams bizarre reality nightmare subconscious",
    ),
    "heroic": _signs("heroic", "heroes hero glory epic legend legendary evil champion deeds triumph"),
    "shared-storytelling": _signs(
        "storytelling collaboratively",
        "story stories narrate narrates scene scenes epilogue together collaborative turns tale tell"
        " describe describes",
    ),
    "classic-adventure": _signs(
        "hp initiative xp hitpoints dexterity",
        "damage armor armour combat attack stats weapon weapons strength level skill skills gm monsters"
        " attributes difficulty stat health enemies class pcs",
    ),
    "competitive": _signs(
        "",
        "",
        Cue(
            "wins winner",
            r"\b(?:most|highest|first|last|fewest)\b[^,]{0,50}\bwins\W*$|\bwins the game|\bis the winner",
            # Winning a roll is not winning the game.
            unless=r"\b(?:roll|rolls|card|die|total|number|result|hand|bid|ties?)\b",
        ),
    ),
    "hidden-roles": _signs(
        "traitor impostor imposter infiltrator saboteur",
        "secretly accuse accusation spy vote",
        Cue(
            "secret hidden secretly",
            r"\b(?:secret|hidden) roles?\b|\bone (?:of you|player) is secretly|\broles? (?:is |are )?secret",
        ),
    ),
    "worldbuilding": _signs(
        "worldbuilding",
        "map civilization landmark culture continent geography",
        Cue("world", r"\bworld[ -]building\b|\b(?:creat|build)(?:e|ing)? a world\b"),
    ),
    "live-action": _signs(
        "blindfolded freeform",
        "chairs physically outdoors walk costume",
        Cue("larp live", r"\blarp\b|\blive[ -]action\b"),
    ),
    "by-message": _signs(
        "texting",
        "email mail messages letters send texts",
        Cue(
            "text mail email post",
            r"\b(?:by|via|over|through) (?:text|e-?mail|mail|post)\b|\btext messages\b",
        ),
    ),
    "write-or-draw": _signs(
        "haiku doodle sketch",
        "drawing drawings journal diary poem crayons write",
        Cue(
            "write writes draw draws writing drawing journaling",
            r"\bwrites? (?:a|an|the|your) (?:\w+ )?(?:letter|poem|diary|journal|chapter|haiku)\b"
            r"|\bdraws? (?:a|your) (?:picture|portrait|map)"
            r"|\b(?:writing|drawing|journaling) game",
        ),
    ),
    "wordplay": _signs(
        "rhyme rhymes rhyming syllables anagram scrabble acronym alliteration puns",
        "alphabet vowel noun verb adjective letters syllable dictionary",
    ),
}
