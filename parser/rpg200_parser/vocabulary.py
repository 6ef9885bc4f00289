"""The closed lists that describe a game, each key with the words that a reader sees."""

MATERIALS = {
    "dice": "Dice",
    "playing-cards": "Playing cards",
    "tarot": "Tarot deck",
    "index-cards": "Index cards",
    "paper": "Pen and paper",
    "coins": "Coins",
    "tokens": "Tokens",
    "timer": "Timer",
    "device": "Phone or computer",
    "books": "Books or magazines",
    "food": "Food or drink",
    "fire": "Candles or matches",
    "jenga": "Block tower",
    "other": "Other props",
}

DECKS = {
    "standard": "52 cards",
    "jokers": "52 cards and jokers",
    "tarot": "78-card tarot",
    "major-arcana": "Major arcana",
}

TAG_GROUPS = {
    "genre": {
        "fantasy": "Fantasy",
        "science-fiction": "Science fiction",
        "horror": "Horror",
        "supernatural": "Supernatural",
        "myth": "Gods and myth",
        "apocalypse": "Apocalypse",
        "superheroes": "Superheroes",
        "crime": "Crime",
        "mystery": "Mystery",
        "war": "War",
        "historical": "Historical",
        "politics": "Politics",
        "romance": "Romance",
        "everyday-life": "Everyday life",
        "show-business": "Stage and screen",
        "animals": "Animals",
        "any-setting": "Any setting",
    },
    "tone": {
        "funny": "Funny",
        "gentle": "Gentle",
        "melancholy": "Melancholy",
        "tense": "Tense",
        "dark": "Dark",
        "surreal": "Surreal",
        "heroic": "Heroic",
    },
    "form": {
        "shared-storytelling": "Shared storytelling",
        "classic-adventure": "Classic adventure",
        "competitive": "Competitive",
        "hidden-roles": "Hidden roles",
        "worldbuilding": "Worldbuilding",
        "live-action": "Live action",
        "by-message": "By message",
        "write-or-draw": "Write or draw",
        "wordplay": "Wordplay",
    },
}

TAGS = {tag: label for group in TAG_GROUPS.values() for tag, label in group.items()}

CONTENT_NOTES = {
    "sex": "Sex",
    "suicide": "Suicide or self-harm",
    "abuse": "Abuse",
    "bigotry": "Bigotry",
    "gore": "Graphic violence",
    "illness": "Illness or addiction",
    "child-harm": "Harm to children",
    "real-drinking": "Real drinking",
    "physical-risk": "Real physical risk",
}
