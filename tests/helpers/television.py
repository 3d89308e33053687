"""The table view of a real gm, and tours that take it through each phase of an evening."""

from tests.helpers.browser import LOCAL, Phone
from tests.helpers.process import named
from tests.helpers.threaded import GmOnAThread

SIZES = ((1920, 1080), (1366, 650))
FOUR = ("Céline", "Simon", "Nicolas", "Aïcha")
LONG = (
    *("Marie-Charlotte Delatour", "Maximilian Wolfgang", "Christopher Montgomery"),
    *("Anne-Sophie Beauregard", "Bartholomew Jones", "Guillaume Deschamps"),
    *("Venkatanarasimharajuvaripeta", "Oluwadamilola", "Jean-Baptiste Emmanuel"),
    *("Konstantina Papadopoulou", "Wilhelmina-Margaretha Vandenbergstraaten", "Hippolyte"),
)
FRENCH = {
    "ready": "prêt",
    "yes": "oui",
    "no": "non",
    "skip": "passe",
    "I accuse {}": "j'accuse {}",
    "I am the spy": "je suis l'espion",
    "the zoo": "le zoo",
    "I abstain": "je m'abstiens",
    "game master, the rules": "maître du jeu, les règles",
    "that's everyone": "c'est tout le monde",
    "as usual": "comme d'habitude",
    "game master, give 1 point to {}": "maître du jeu, donne un point à {}",
    "quit the game": "quitte la partie",
    "five, computer": "cinq, ordinateur",
    "five, helipad": "cinq, héliport",
    "two, storage": "deux, stockage",
    "one, radio": "un, radio",
    "I move to the computer room": "je vais dans la salle de l'ordinateur",
    "I win": "j'ai gagné",
    "I take the objective": "je prends l'objectif",
    "I call the helicopter": "j'appelle l'hélicoptère",
    "I start decoding": "je commence le décryptage",
    "end of turn": "fin du tour",
    "status": "situation",
}

# Each element that is off the screen, spills out of its box, or is too small to read.
MISFITS = """smallest => [...document.querySelectorAll("main *")].filter((one) => {
    const box = one.getBoundingClientRect();
    if (!box.width || one.closest(".unseen")) return false;
    const part = (one.parentElement.closest("li, ul, .fit, #side") ?? document.body)
        .getBoundingClientRect();
    const slack = one.matches(".stamp") ? 8 : 2;
    const outside = box.left < part.left - slack || box.right > part.right + slack
        || box.top < part.top - slack || box.bottom > part.bottom + slack;
    const text = [...one.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
    return outside || (text && parseFloat(getComputedStyle(one).fontSize) < smallest);
}).map((one) => one.outerHTML.slice(0, 120))"""

# Its listener comes after the page's own. With both fonts in, no later load can move anything.
WATCH = """async () => {
    const note = () => (window.fitted = `${innerWidth}x${innerHeight}`);
    addEventListener("resize", note);
    await Promise.all([...document.fonts].map((font) => font.load()));
    dispatchEvent(new Event("resize"));
}"""


class Television(Phone):
    def __init__(self, browser, lang, *arguments, seed=7):
        self.lang = lang
        self.gm = GmOnAThread(*arguments, "--lang", lang, "--phones", *LOCAL, "--seed", seed)
        [self.invitation] = named(self.gm.reply(), "phones")
        address = f"{self.invitation['url']}table#{self.invitation['code']}"
        super().__init__(browser, address, *SIZES[-1])
        self.follow()
        self.page.evaluate(WATCH)

    def say(self, *sentences, name=""):
        """English sentences, in the language of the game."""
        for sentence in sentences:
            self.gm.type(
                (FRENCH.get(sentence, sentence) if self.lang == "fr" else sentence).format(name)
            )
        self.follow()

    def follow(self):
        self.catch_up(self.gm)._await_drawing()

    def text(self, selector):
        return " ".join(self[selector].inner_text().split())

    def resize(self, width, height):
        """Returns once the page has answered the event, which may come some frames later."""
        super().resize(width, height)
        self.page.wait_for_function("size => window.fitted === size", arg=f"{width}x{height}")
        self._await_drawing()

    def misfits(self):
        found = []
        for width, height in SIZES:
            self.resize(width, height)
            found += self.page.evaluate(MISFITS, height / 65)
            whole = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
            if self.page.evaluate(whole) != [width, height]:
                found.append(f"scrolls at {width}x{height}")
        return found

    def _await_drawing(self):
        self.page.locator("#game").wait_for()
        frame = "await new Promise(requestAnimationFrame)"
        self.page.evaluate(f"async () => {{ {frame}; await document.fonts.ready; {frame} }}")


def agent_trouble(browser, lang, players):
    """Yields the television and the name of each phase."""
    flags = ("--players", ",".join(players), "--first", players[0], "--deal", "phones")
    tv = Television(browser, lang, "play", "agent-trouble", *flags, "--rounds", 3)
    try:
        yield tv, "opening"
        tv.say("game master, the rules")
        yield tv, "rules"
        tv.say("ready", "ready")
        tv.say("I accuse {}", name=players[-2])
        yield tv, "accusation"
        tv.say(players[0], "yes")
        yield tv, "vote"
        tv.say(*["yes"] * (len(players) - 3))
        yield tv, "verdict"
        tv.say("yes")
        yield tv, "round's result"
        tv.say("ready", "ready", "/wait 425")
        yield tv, "talk"
        tv.say("I am the spy", players[1], "the zoo")
        yield tv, "guess"
        tv.say("yes", *((players[2], "the zoo", "yes") if len(players) > 8 else ()))
        tv.say("ready", "ready", "/wait 480", "ready", "I abstain")
        while (waiting := tv.gm.events[-1])["question"] == "suspect":
            tv.say(players[-2] if waiting["from"] != players[-2] else players[0])
        yield tv, "suspects"
        tv.say("yes")
        tv.until(lambda: tv.state.get("closed"))
        yield tv, "game's result"
    finally:
        tv.gm.kill()


def danger_zone(browser, lang, players):
    flags = ("--players", ",".join(players[-2:]), "--first", players[-2])
    tv = Television(browser, lang, "play", "danger-zone", *flags)
    try:
        tv.say("ready")
        yield tv, "briefing"
        tv.say("skip", "ready", "five, computer", "I move to the computer room")
        yield tv, "fight"
        tv.say("I win", "I take the objective", "yes", "end of turn", "five, helipad")
        tv.say("I start decoding", "end of turn", "two, storage", "I call the helicopter")
        yield tv, "card"
        tv.say("one, radio")
        yield tv, "mission"
        tv.say("status")
        yield tv, "status"
    finally:
        tv.gm.kill()


def evening(browser, lang, players):
    tv = Television(browser, lang)
    try:
        yield tv, "empty lobby"
        tv.say("Agent Trouble", *players)
        yield tv, "lobby"
        tv.say(*(["that's everyone"] if len(players) < len(LONG) else []), "yes")
        while tv.gm.events[-1]["question"] != "ready":
            tv.say({"yes_no": "no", "ready": "ready"}.get(tv.gm.events[-1]["expect"], "as usual"))
        tv.say("game master, give 1 point to {}", name=players[0])
        tv.say("quit the game", "yes")
        tv.gm.reply()  # the offer of another game
        tv.follow()
        yield tv, "encore"
    finally:
        tv.gm.kill()
