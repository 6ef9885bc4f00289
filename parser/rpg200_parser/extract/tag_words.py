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
        " sorcerer sorcerers mage mages fairy fairies faerie trolls ogre barbarians paladin necromancer"
        " fae kobold kobolds spellcasting adventurers spells barbarian wizardry elven halfling druid lich"
        " sorcery",
        "magic magical spell sword knight knights kingdom quest potion rogue cleric fantasy tavern dwarf"
        " monsters monster treasure warrior kingdoms mana enchanted bard cave",
    ),
    "science-fiction": _signs(
        "spaceship starship spacecraft robot robots android androids cyberpunk galaxy galactic"
        " interstellar astronaut astronauts mech mechs mecha hyperspace airlock aliens alien planet ai"
        " mars spaceships asteroid cyborg cyborgs cybernetic starships terraforming",
        "planets space orbit laser lasers clone futuristic oxygen timeline colony earth humanity"
        " scientist species technology ship shuttle machine sentience hacker virus computer reactor",
        Cue("time", r"\btime[ -](?:travel\w*|machine)"),
    ),
    "horror": _signs(
        "eldritch cthulhu slasher lovecraftian zombie zombies",
        "horror horrors terror terrifying nightmare haunted killer scream sanity dread cultists gruesome"
        " creepy madness woods infected screams scary insane monster creature darkness fear victim flesh",
        Cue("horror", r"\bhorror (?:game|rpg|story\w*|movie|film|role)"),
    ),
    "supernatural": _signs(
        "ghost ghosts vampire vampires werewolf werewolves witches demon demons seance occult paranormal"
        " coven demonic afterlife spirits poltergeist exorcist",
        "spirit haunt haunting haunted supernatural curse ritual summon possessed psychic devil hell soul"
        " souls cursed banish undead angel witch",
    ),
    "myth": _signs(
        "gods deity deities pantheon goddess olympus valhalla demigod demigods zeus odin",
        "god divine myth myths mortals worship worshippers prayer prophet temple mortal domain creation"
        " heavens followers",
    ),
    "apocalypse": _signs(
        "apocalypse wasteland armageddon apocalyptic",
        "survivors fallout bunker radiation nuclear zombie zombies scavenge ruins survivor mutants"
        " collapse supplies",
        Cue("world", r"\bend of the world\b|\bworld (?:is ending|has ended|is going to end)"),
    ),
    "superheroes": _signs(
        "superhero superheroes supervillain supervillains superpower superpowers supers superhuman",
        "villain powers sidekick cape nemesis comic super telekinesis villains heroes",
    ),
    "crime": _signs(
        "heist heists thieves prisoners assassins criminals mafia gangster gangsters robbery robbers"
        " mobsters smugglers criminal cops noir burglar burglars mobster",
        "crime thief police steal gang stealing stolen assassin vault loot getaway prison bank detective"
        " murder guards guilty gun suspect alarm lawyer crimes",
    ),
    "mystery": _signs(
        "detective detectives whodunit murderer alibi investigators clues",
        "clue mystery suspect suspects murder investigate investigation investigator culprit motive"
        " evidence uncover solve witness witnesses victim",
    ),
    "war": _signs(
        "soldiers soldier platoon trenches battlefield troops",
        "war army armies squad military battle enemy veteran sergeant siege",
    ),
    "historical": _signs(
        "victorian samurai shogun viking vikings rome gladiator gladiators regency wwii cowboys pharaoh"
        " medieval norsemen",
        "roman century feudal emperor saloon sheriff noble nobles lord duke",
    ),
    "politics": _signs(
        "election politicians politician parliament senate senators voters revolution rebels government"
        " president",
        "political politics candidate candidates policy council decree faction factions law laws"
        " diplomacy monarch throne leader rebel rebellion nation propose proposes citizens ruler empire",
    ),
    "romance": _signs(
        "romance romantic dating lovers flirt flirting suitors suitor",
        "love lover kiss date crush wedding marriage couple breakup relationship attraction affection",
    ),
    "everyday-life": _signs(
        "roommates roommate coworkers housemates commute groceries chores",
        "office school dinner family parents restaurant customer customers coffee boss apartment job"
        " teacher neighbors kids bus house work homework meeting shopping kitchen siblings mom dad"
        " employees teenager teenagers classmates",
    ),
    "show-business": _signs(
        "actors musician sitcom wrestlers wrestling hollywood contestants theatre musicians",
        "audience tv television movie film director actor episode band stage album celebrity camera show"
        " season host fans viewers ratings",
    ),
    "animals": _signs(
        "cats dogs wolves ducks frogs ants kittens puppies mice squirrels raccoons birds bees rabbits"
        " pigs goats crows hamster penguins",
        "cat dog animal animals paws fur pet pets tail nest meow bark owner",
    ),
    "any-setting": _signs(
        "",
        "genre setting",
        Cue(
            "setting genre universal generic",
            r"\b(?:any|choose a|pick a|agree (?:up)?on a|decide (?:up)?on a) (?:setting|genre)\b"
            r"|\b(?:universal|generic) (?:rpg|system|role)|\bsetting[ -]agnostic",
        ),
    ),
    "funny": _signs(
        "silly hilarious comedy ridiculous funniest wacky absurd puns hijinks",
        "funny laugh laughs laughing laughter awkward ridiculously outrageous joke jokes pun stupid drunk"
        " weird stuff sexy bullshit oh dude awesome crap gonna shit damn ass boss stupidest hilarity",
    ),
    "gentle": _signs(
        "cozy cosy wholesome soothing",
        "comfort kindness gently peaceful calm tea hug relax breathe warm comfortable feelings thank soft"
        " quiet listen enjoy smile kind sky gentle",
    ),
    "melancholy": _signs(
        "grief mourn mourning bittersweet grieve eulogy melancholy",
        "goodbye died miss remember regret regrets memories funeral loss dying farewell lonely sad tears"
        " memory lost forgotten silence loved leaving past fade fading",
    ),
    "tense": _signs(
        "hunted",
        "panic survive escape trapped bomb countdown paranoia desperate oxygen trust alive survivors"
        " interrogation jenga danger chase",
    ),
    "dark": _signs(
        "torture suicide cannibalism abuse grim",
        "despair corpse suffering cruel blood trauma murder sacrifice sins slaves tragedy pain plague"
        " darkness guilt kill torment",
    ),
    "surreal": _signs(
        "surreal dreamer dreamers dreamscape surrealism dreaming",
        "dream dreams bizarre reality nightmare subconscious wake sleep nightmares",
    ),
    "heroic": _signs(
        "",
        "heroes hero glory epic legend legendary evil champion deeds triumph victory legends courage"
        " brave heroic",
    ),
    "shared-storytelling": _signs(
        "",
        "story stories narrate narrates scene scenes epilogue together collaborative turns tale tell"
        " describe describes frame narrative memory prompt prompts collectively narrating roleplay"
        " storytelling collaboratively",
    ),
    "classic-adventure": _signs(
        "hp initiative xp hitpoints dexterity",
        "damage armor armour combat attack stats weapon weapons strength level skill skills gm monsters"
        " attributes difficulty stat health enemies class pcs success succeed abilities ability checks"
        " modifier bonus npcs wounds equipment",
    ),
    "competitive": _signs(
        "",
        "wins winner win vote ties score eliminated opponent opponents compete points",
        Cue(
            "wins winner",
            r"\b(?:most|highest|first|last|fewest)\b[^,]{0,50}\bwins\W*$|\bwins the game|\bis the winner",
            # Winning a roll is not winning the game.
            unless=r"\b(?:roll|rolls|card|die|total|number|result|hand|bid|ties?)\b",
        ),
    ),
    "hidden-roles": _signs(
        "traitor impostor imposter infiltrator saboteur",
        "secretly accuse accusation spy vote trust identity suspicion liar betray",
        Cue(
            "secret hidden secretly",
            r"\b(?:secret|hidden) roles?\b|\bone (?:of you|player) is secretly|\broles? (?:is |are )?secret",
        ),
    ),
    "worldbuilding": _signs(
        "worldbuilding",
        "map civilization landmark culture continent geography population landscape history region"
        " settlement generations",
        Cue("world", r"\bworld[ -]building\b|\b(?:creat|build)(?:e|ing)? a world\b"),
    ),
    "live-action": _signs(
        "blindfolded freeform",
        "chairs physically outdoors walk costume public stand sit silence floor park outside contact"
        " aloud eyes walking",
        Cue("larp live", r"\blarp\b|\blive[ -]action\b"),
    ),
    "by-message": _signs(
        "texting",
        "email mail messages letters send texts post text letter reply online chat",
        Cue(
            "text mail email post",
            r"\b(?:by|via|over|through) (?:text|e-?mail|mail|post)\b|\btext messages\b",
        ),
    ),
    "write-or-draw": _signs(
        "doodle sketch",
        "drawing drawings journal diary poem crayons write map blank poems writing",
        Cue(
            "write writes draw draws writing drawing journaling",
            r"\bwrites? (?:a|an|the|your) (?:\w+ )?(?:letter|poem|diary|journal|chapter|haiku)\b"
            r"|\bdraws? (?:a|your) (?:picture|portrait|map)"
            r"|\b(?:writing|drawing|journaling) game",
        ),
    ),
    "wordplay": _signs(
        "rhyme rhymes rhyming syllables anagram scrabble acronym alliteration puns haiku poem poems",
        "alphabet vowel noun verb adjective letters syllable dictionary recite poetry verse",
    ),
}
