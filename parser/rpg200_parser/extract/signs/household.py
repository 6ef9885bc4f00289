"""Signs of things from about the house: a phone, books, food and drink, a flame."""

from rpg200_parser.extract.passage import Cue

DEVICE = (
    Cue(
        "google wikipedia youtube spotify twitter playlist app instagram autocomplete emoji emojis browser"
        " website tweet retweet gps snapchat whatsapp skype reddit hashtag webcam spreadsheet",
        unless=r"(?:drive|docs)\.google",
    ),
    Cue(
        "photo photos photograph picture pictures selfie camera yourself",
        r"\b(?:takes?|snap) (?:an? |some )?(?:photo\w*|pictures?|selfie)\b"
        r"|\bshare (?:an? )?(?:picture|photo)s? of|\bcamera roll|\b(?:record|film) yourself",
    ),
    Cue(
        "phone phones text texts texting chat call email",
        r"\b(?:your|their) (?:cell ?|mobile )?phones?\b|\btext (?:your|each|the other|them)\b|\bgroup chat\b"
        r"|\b(?:via|by|over|only) text\b|\btext messag|\btexting\b|\b(?:video|voice) (?:call|chat)"
        r"|\b(?:by|via|over|send an) email|^\W*email (?:the|your)\b",
    ),
    Cue(
        "online internet media generator site file editor doc",
        r"\bgo online|\ban online \w+|\b(?:search|on|by|via|over) (?:the )?internet|\bshared doc"
        r"|\b(?:using|use|open|on|on your) social media|\brandom \w+ generator"
        r"|\b(?:text|audio) file|\b(?:image|text|photo) editor|\bgo to an? (?:\w+ ){0,2}site\b",
    ),
    Cue(
        "song songs music video radio movie press album tv",
        r"\bpress play\b|\bstart playing (?:the )?album|^\W*(?:mute|tune|turn on) the (?:tv|radio)"
        r"|\b(?:turn on|listen to|watch|pick|record) an? (?:random )?(?:radio|song|video|movie)"
        r"|\b(?:plays?|starts? playing|put on|blast|listen to)"
        r" (?:a |the |your |some )?(?:\w+ )?(?:song|music)",
    ),
)
DEVICE_THINGS = (
    "phone phones smartphone smartphones cellphone cellphones computer laptop internet camera headphones"
    " earbuds microphone tablet album music speaker television tv recorder texts"
)

BOOKS = (
    Cue(
        "book books dictionary newspaper magazine magazines novel page library bookstore bookshop",
        r"\b(?:random|real|real-life|physical) (?:page|book)|\bdictionary|\bturn to (?:that|a|any) page"
        r"|\b(?:opens?|choose|picks?|selects?|grabs?) (?:up )?(?:a|the|any|their|your) (?:\w+ )?"
        r"(?:book|dictionary|newspaper|magazine|novel)\b"
        r"|\b(?:go|travel) to (?:a|the|your) (?:\w+ )?(?:library|bookstore|bookshop)",
    ),
)
BOOK_THINGS = (
    "book books dictionary newspaper newspapers magazine magazines cookbook encyclopedia article articles"
    " atlas rulebook rulebooks textbook paperback catalog catalogs catalogue comics novel novels thesaurus"
)

FOOD = (
    Cue(
        "drink drinks sip sips shot bite eat eats pour make brew swig gulp bake cook have",
        r"\btakes? (?:a|one|another) (?:\w+ )?(?:drink|sip|bite|swig|gulp)\b|\bsip (?:your|their)\b"
        r"|(?:^\W*|, |\band )(?:drink|bake|cook|brew) (?:a|the|your|some|it)\b(?! (?:\w+ )?(?:potion|blood))"
        r"|\b(?:finish|pour|refill)\w* (?:your |their |a |the )?drinks?\b"
        r"|\b(?:must|everyone|players?|loser|while you) drinks?\b"
        r"|(?:^\W*|\b(?:else|everyone|player|may|and) )eats? (?:a|the|one|your|it|half|some)\b"
        r"|^\W*have an? (?:drink|beer|whiskey|coffee)\b"
        r"|^\W*(?:make|brew) (?:a \w* ?(?:cup|pot) of |some )?(?:tea|coffee)",
    ),
    Cue(
        "candy candies skittles cookie cookies m smarties twizzlers jellybeans gummy oreos marshmallow",
        r"\b(?:candy|candies|skittles|m&m'?s|fortune cookies|smarties|twizzlers|jellybeans|gummy|oreos"
        r"|marshmallow)\b",
    ),
)
FOOD_THINGS = (
    "food drink drinks beer beers wine tea coffee snacks snack alcohol booze beverage beverages whiskey vodka"
    " rum liquor juice soda milk mixers cider lemonade cocoa meal dinner ingredients"
    " bread loaf chocolate chocolates cookie cookies sweets pizza cake cupcakes dessert treats marshmallows"
    " biscuits donuts doughnuts gingerbread rice popcorn pasta spaghetti noodles soup cereal crackers"
    " pretzels nuts peanuts raisins fruit berries grapes apples oranges lemon banana potato onion cheese egg"
    " eggs jerky sauce sauces sandwich sandwiches"
)

FIRE = (
    Cue(
        "candle candles tealight tealights match matches matchsticks campfire flame fire burn candlelight"
        " incense",
        r"\b(?:light|lit|blow|extinguish|snuff|strike)\w* (?:\w+ ){0,3}(?:candles?|match(?:es)?|incense)\b"
        r"|\bby candlelight|\bblow out the flame|\btea ?lights?|\bmatchsticks|\bbox of matches"
        r"|\bset fire to (?:your|the) (?:map|paper|sheet)"
        r"|^[\W\d]*light (?:a|an|the) (?:\w+ )?(?:flame|fire|campfire)"
        r"|\b(?:throw|toss|drop)s? (?:it|them|(?:the|your) \w+)\b.{0,20} in(?:to)? (?:a|the) (?:fire|flame)\b"
        r"|\bburn (?:the|your|their) (?:\w+ )?(?:paper|card|letter|page)|\bwrite\b.*\bburn it\b"
        r"|\bplay\w* (?:\w+ )?around a campfire|\breal (?:camp)?fire",
    ),
)
FIRE_THINGS = "candle candles match matches lighter firepit firewood incense"
