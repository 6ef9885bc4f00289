"""Signs of an object of a kind that the vocabulary doesn't name."""

from rpg200_parser.extract.passage import Cue

_THING = r"(?:objects?|items?|things?|trinkets?)"
_AT_HAND = (
    r"(?:nearby|at hand|to hand|around (?:you|them|the (?:house|room|home))|in (?:the|your) (?:room|house)"
    r"|from (?:around )?(?:the|your|their) (?:house|room|home|pockets?|kitchen|purse|wallet)"
    r"|on (?:your|their) person|in (?:your|their) pockets?)"
)

PROPS = (
    # Other games' pieces, and things that stories seldom mention.
    Cue(
        "ouija scrabble dominoes chessboard lego legos hanafuda blindfold blindfolded blindfolds"
        " chairs dixit uno yarn miniatures minis figurines envelope envelopes rubik monopoly gameboard"
        " balloon balloons stickers domino typewriter paperclips nametag nametags glue"
        " boggle pictionary yahtzee bananagrams mikado mahjong tangram tangrams dartboard frisbee nerf boffer"
        " boffers playdough playdoh plasticine dreidel beanbag beanbags toothpicks clothespin clothespins"
        " thumbtacks pushpins stapler sharpie sharpies whiteboard teapot shoebox hula glowstick glowsticks"
        " paperclip corkboard checkerboard kazoo googly bandaid bandaids plushie plushies metronome"
    ),
    Cue(
        "tag tags chess sticks band bands pursuit supplies mail noodle noodles pong puzzle animal animals"
        " figure figures mat doh cubes glasses pins",
        r"\bname tags?\b|\bchess (?:set|pieces)|\bplay (?:a game of )?chess|\bpick[ -]?up sticks"
        r"|\b(?:rubber|elastic) bands?|\btrivial pursuit|\b(?:art|craft) supplies|\bsnail mail"
        r"|\bpool noodles?|\bping[ -]pong ball|\bjigsaw puzzle|\bstuffed animals?|\baction figures?"
        r"|\b(?:game|battle|play) mat\b|\bplay[ -]doh|\bstory cubes|\bshot glasses|\bsafety pins",
    ),
    Cue(
        "object objects item items thing things trinket trinkets",
        rf"\b(?:real[ -](?:life|world)|household|everyday|nearby) (?:\w+ )?{_THING}|\bphysical objects?"
        rf"|\b(?:objects?|items?|trinkets?) (?:that is |that's )?{_AT_HAND}",
    ),
    Cue(
        "whatever anything",
        rf"\b(?:using|use|with) (?:whatever|anything) (?:you have|is) (?:around|{_AT_HAND})",
    ),
    Cue(
        "cut cuts",
        r"\bcuts? (?:it |them |the paper )?(?:out(?! the)|in(?:to)? (?:half|pieces|strips))\b",
        unless=r"\bdeck\b",
    ),
    Cue("scissors", unless=r"\brock\b"),
    Cue(
        "tape mirror",
        r"\b(?:with|some|masking|duct|sticky) (?:\w+ )?tape\b|\bin front of a mirror|\bbathroom mirror",
    ),
    Cue("board", r"\b(?:chess|checkers|go|game)[ -]board\b|\bboard ?game (?:like|such)"),
    Cue("bottle straws", r"\bspins? (?:the|a) bottle|\b(?:draw|pull)\w* (?:\w+ ){0,3}straws\b"),
    Cue(
        "hat bowl bag cup jar mug",
        r"\b(?:in|into|from) (?:a|the) (?:\w+ )?(?:hat|bowl|jar|mug)\b"
        r"|\b(?:in|into|under) an? (?:\w+ )?(?:cup|bag)\b|\bempty bowl"
        r"|\b(?:in|into|from) the (?:\w+ )?bag\b(?! of)",
    ),
)

# Things about a house. Weapons and treasure are left out: "take a sword" is said to a character.
PROP_THINGS = (
    "apron ashtray backpack ball balls bandage bandages basket bedsheet bell beret bicycle blanket blankets"
    " blocks board bottle bowl bowls box bricks brochure broom brush bucket calendar canvas chair chalk"
    " chopsticks cigarette cigarettes clay cloth colander container costume costumes crown cup cups cushion"
    " cushions dart darts doll dolls drum easel fabric feather feathers figures figurine flashlight"
    " flashlights flowers foil fork forks gauze gavel glass glasses glitter gloves guitar hairbrush hat hats"
    " houseplant ink jar jigsaw kettle lamp leaf leaves lipstick magnet magnets makeup mascara mask masks"
    " menu miniature mirror mug napkin napkins needle object objects padlock paint paintbrush photograph"
    " photographs photos pillow pillows plaster plates postcard postcards puppet puppets puzzle receipt"
    " receipts ribbon rope ruler sand saucer scarf scarves seashell seashells seeds shades shells shoe"
    " shoelace shoes soap sock socks soil spinner sponge spoon spoons stamp stamps sticks stone straws"
    " string suitcase sunglasses tablecloth tape teddy thimble thread threads tiles tin tissue tissues towel"
    " toy toys trashcan tray trinket trinkets twigs twine ukulele umbrella vase veil wallet wastebasket"
    " whistle wig wigs window wire wires wool"
)
