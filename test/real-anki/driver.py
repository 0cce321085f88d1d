"""Has Anki's engine do what a learner would do in Anki.

Takes a collection's path as its argument and a JSON list of [action, arguments] on standard input.
Prints the result of the last action as JSON.
"""

import json
import re
import sys
import time
from pathlib import Path

from anki.collection import (
    Collection,
    ExportAnkiPackageOptions,
    ImportAnkiPackageOptions,
    ImportAnkiPackageRequest,
    ImportCsvRequest,
)
from anki.lang import set_lang
from anki.media import media_paths_from_col_path

DAY = 86_400
BLOCK_TAG = re.compile(r"<(?=/?(?:br|div|p|li|hr|tr|td)\b)", re.IGNORECASE)


def next_millisecond():
    """A review's id is its time, so the next one needs the clock to have moved."""
    start = time.time_ns() // 10**6
    while time.time_ns() // 10**6 == start:
        pass


class Learner:
    def __init__(self, path):
        self.path = path
        self.col = Collection(path)

    def _cards(self, search):
        ids = self.col.find_cards(search, order="c.nid, c.ord")
        if search and not ids:
            raise LookupError(f"No card matches {search}")
        return ids

    def _words_of(self, html):
        line = self.col._backend.html_to_text_line(text=BLOCK_TAG.sub(" <", html), preserve_media_filenames=False)
        return " ".join(line.split())

    def configure(self, **values):
        for name, value in values.items():
            self.col.set_config(name, value)

    def backdate(self, days, minutes_west):
        """As if the collection had been made that long ago, in another time zone."""
        self.col.crt -= days * DAY
        self.col.set_config("creationOffset", minutes_west)

    def set_options(self, deck, new, reviews, retention, weights):
        preset = self.col.decks.add_config(deck)
        preset["new"]["perDay"], preset["rev"]["perDay"] = new, reviews
        preset.update(desiredRetention=retention, fsrsParams6=weights)
        self.col.decks.update_config(preset)
        self.col.decks.set_config_id_for_deck_dict(self.col.decks.get(self.col.decks.id(deck)), preset["id"])

    def add_type(self, name, fields, front, back, cloze=False, css=""):
        models = self.col.models
        model = models.new(name)
        model.update(type=int(cloze), css=css)
        for field in fields:
            models.add_field(model, models.new_field(field))
        models.add_template(model, models.new_template("Only card") | {"qfmt": front, "afmt": back})
        models.add(model)

    def add(self, fields, type="Basic", deck="Default", tags=()):
        note = self.col.new_note(self.col.models.by_name(type))
        note.fields[: len(fields)] = fields
        note.tags = list(tags)
        self.col.add_note(note, self.col.decks.id(deck))

    def add_media(self, path):
        self.col.media.add_file(path)

    def edit(self, search, **fields):
        note = self.col.get_card(self._cards(search)[0]).note()
        for name, value in fields.items():
            note[name] = value
        self.col.update_note(note)

    def answer(self, search, ease, days_ago=0, seconds=3):
        for card in map(self.col.get_card, self._cards(search)):
            card.start_timer()
            states = self.col._backend.get_scheduling_states(card.id)
            answer = self.col.sched.build_answer(card=card, states=states, rating=ease - 1)
            answer.answered_at_millis -= days_ago * DAY * 1000
            answer.milliseconds_taken = seconds * 1000
            self.col.sched.answer_card(answer)
            next_millisecond()

    def forget(self, search):
        self.col.sched.schedule_cards_as_new(self._cards(search))
        next_millisecond()

    def set_due(self, search, days):
        self.col.sched.set_due_date(self._cards(search), str(days))

    def suspend(self, search):
        self.col.sched.suspend_cards(self._cards(search))

    def bury(self, search):
        self.col.sched.bury_cards(self._cards(search))

    def flag(self, search, flag):
        self.col.set_user_flag_for_cards(flag, self._cards(search))

    def move(self, search, deck):
        self.col.set_deck(self._cards(search), self.col.decks.id(deck))

    def remove(self, search):
        self.col.remove_notes_by_card(self._cards(search))

    def filter(self, name, search):
        deck = self.col.sched.get_or_create_filtered_deck(0)
        deck.name, deck.config.search_terms[0].search = name, search
        del deck.config.search_terms[1:]
        self.col.sched.add_or_update_filtered_deck(deck)

    def renumber(self):
        """As an import does to a card whose id is taken."""
        self.col.db.execute("UPDATE cards SET id = id + 999000")
        self.col.db.execute("UPDATE revlog SET cid = cid + 999000")

    def export(self, path, legacy=False, scheduling=True):
        if path.endswith(".colpkg"):
            self.col.export_collection_package(path, include_media=True, legacy=legacy)
            self.col.reopen()
        elif path.endswith(".txt"):
            self.col.export_note_csv(
                out_path=path,
                limit=None,
                with_html=True,
                with_tags=True,
                with_deck=True,
                with_notetype=True,
                with_guid=True,
            )
        else:
            options = ExportAnkiPackageOptions(
                with_scheduling=scheduling, with_deck_configs=scheduling, with_media=True, legacy=legacy
            )
            self.col.export_anki_package(out_path=path, limit=None, options=options)

    def open(self, path):
        if path.endswith(".colpkg"):
            backend, (folder, database) = self.col._backend, media_paths_from_col_path(self.path)
            self.col.close()
            backend.import_collection_package(
                col_path=self.path, backup_path=path, media_folder=folder, media_db=database
            )
            self.col = Collection(self.path)
        elif path.endswith(".txt"):
            self.col.import_csv(ImportCsvRequest(path=path, metadata=self.col.get_csv_metadata(path, None)))
        else:
            options = ImportAnkiPackageOptions(with_scheduling=True, with_deck_configs=True)
            self.col.import_anki_package(ImportAnkiPackageRequest(package_path=path, options=options))

    def check(self):
        """What Check Database and Check Media complain of."""
        problems = list(self.col._backend.check_database())
        return problems + [f"missing {name}" for name in self.col.media.check().missing]

    def media(self):
        return sorted(path.name for path in Path(self.col.media.dir()).iterdir())

    def everything(self):
        """All that a collection holds, but for the counters that tell a sync server what it lacks."""
        rows, decks = self.col.db.all, self.col.decks
        kinds = {"types": self.col.models.all(), "decks": decks.all(), "presets": decks.all_config()}
        return {
            kind: sorted((item | {"usn": 0} for item in items), key=lambda item: item["id"])
            for kind, items in kinds.items()
        } | {
            "notes": rows("SELECT id, guid, mid, mod, tags, flds FROM notes ORDER BY id"),
            "cards": rows(
                "SELECT id, nid, did, ord, type, queue, due, ivl, factor, reps, lapses, left, odue, odid, flags, data"
                " FROM cards ORDER BY id"
            ),
            "reviews": rows("SELECT id, cid, ease, ivl, lastIvl, factor, time, type FROM revlog ORDER BY id"),
            "media": self.media(),
            "today": self.col.sched.today,
            "fsrs": self.col.get_config("fsrs"),
        }

    def cards(self):
        return [self._describe(self.col.get_card(card_id)) for card_id in self._cards("")]

    def _describe(self, card):
        note, shown = card.note(), card.render_output()
        due = card.odue or card.due
        is_in_seconds = due > 1e9
        days = (due - self.col.sched.day_cutoff) // DAY + 1 if is_in_seconds else due - self.col.sched.today
        memory = card.memory_state
        return {
            "question": self._words_of(shown.question_text),
            "answer": self._words_of(shown.answer_text),
            "type": note.note_type()["name"],
            "fields": note.fields,
            "tags": note.tags,
            "deck": self.col.decks.name(card.odid or card.did),
            "dueIn": days if card.type else None,
            "isSuspended": card.queue == -1,
            "isBuried": card.queue == -3,
            "flag": card.user_flag(),
            "decay": json.loads(self.col.db.scalar("SELECT data FROM cards WHERE id = ?", card.id) or "{}").get(
                "decay"
            ),
            "stability": memory.stability if memory else None,
            "eases": self.col.db.list("SELECT ease FROM revlog WHERE cid = ? AND ease > 0 ORDER BY id", card.id),
        }


set_lang("en_US")
learner = Learner(sys.argv[1])
results = [getattr(learner, action)(**arguments) for action, arguments in json.load(sys.stdin)]
learner.col.close()
print(json.dumps(results[-1]))
