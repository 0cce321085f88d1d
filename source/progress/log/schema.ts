// The tables of progress.db. Those of the cards' states are in states/state-table.ts, which makes them as it fills them.

/** Raise it with every change here, and add the step that leads to it in upgrades/database.ts. */
export const schemaVersion = 3;

/** An event's JSON is written by us, so this finds links far more cheaply than parsing it would. The quickest test comes first. */
export const isLink = `json GLOB '*link"*' AND instr(json, '"kind":"link"')`;

/** For a row of `deck_cards`. */
export const isNew = 'due IS NULL AND is_suspended IS NULL';

const logTables = `
	-- The truth. Rows are only ever added.
	CREATE TABLE events (seq INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, card TEXT, json TEXT NOT NULL) STRICT;
	CREATE INDEX events_by_card ON events (card);
	CREATE INDEX links_by_other ON events (json ->> 'other') WHERE ${isLink};

	-- How far this machine has got with each sync folder.
	CREATE TABLE sync_folders (
		path TEXT PRIMARY KEY, holds_through INTEGER NOT NULL DEFAULT 0, synced_at INTEGER, failure TEXT
	) STRICT;
	CREATE TABLE sync_files (
		folder TEXT NOT NULL, name TEXT NOT NULL, stamp TEXT NOT NULL, PRIMARY KEY (folder, name)
	) STRICT, WITHOUT ROWID;
`;

/** What only this machine knows, and can't work out again. */
export const localTables = `
	CREATE TABLE local_facts (name TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;

	-- Cards with history that are in no deck now. An editor may save a card's removal long before its new form.
	-- Its file changed at changed_at, which was noticed at read_at. A stray left with at most two other cards.
	CREATE TABLE removed_cards (
		card TEXT NOT NULL UNIQUE, path TEXT NOT NULL, question TEXT NOT NULL, answer TEXT NOT NULL,
		changed_at INTEGER NOT NULL DEFAULT 0, read_at INTEGER NOT NULL DEFAULT 0, is_stray INTEGER NOT NULL DEFAULT 0
	) STRICT;
	CREATE INDEX removed_cards_by_path ON removed_cards (path);
`;

/** The index: which cards each file held when it was last read. */
export const indexTables = `
	-- A row holds for as long as the file has its stamp, and the build and the settings have their basis.
	CREATE TABLE decks (
		id INTEGER PRIMARY KEY, path TEXT NOT NULL UNIQUE, stamp TEXT NOT NULL DEFAULT '', basis TEXT NOT NULL DEFAULT '',
		digest TEXT, read_at INTEGER NOT NULL DEFAULT 0, retention REAL, facts TEXT
	) STRICT;

	-- A deck's rows are in the order of its cards, and siblings have one note. A newcomer was not in the reading before.
	-- A search looks in words: both sides without their marks and the card's note, in lower case and without accents.
	-- A trigger on states keeps is_known, is_suspended and due, which is null for a card that is not on the schedule.
	CREATE TABLE deck_cards (
		row INTEGER PRIMARY KEY, deck INTEGER NOT NULL, card TEXT NOT NULL, reversed TEXT, note TEXT,
		due INTEGER, is_suspended INTEGER, is_known INTEGER, is_newcomer INTEGER NOT NULL DEFAULT 0,
		category TEXT NOT NULL DEFAULT '', tags TEXT NOT NULL DEFAULT '[]', start INTEGER, line INTEGER,
		question TEXT NOT NULL, answer TEXT NOT NULL, words TEXT NOT NULL DEFAULT ''
	) STRICT;
	CREATE INDEX new_deck_cards ON deck_cards (deck) WHERE ${isNew};
	CREATE INDEX due_deck_cards ON deck_cards (deck, due, row, card, reversed, note, is_suspended) WHERE due IS NOT NULL;
	CREATE INDEX deck_cards_by_card ON deck_cards (card, deck, due);
	CREATE INDEX deck_cards_by_category ON deck_cards (deck, category, is_known, is_suspended, due);
	CREATE INDEX deck_cards_by_note ON deck_cards (note, due) WHERE note IS NOT NULL;

	-- A card's tags are a JSON list of these ids, in its own order. card_tags leads back from a tag to its cards.
	CREATE TABLE tags (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE) STRICT;
	CREATE TABLE card_tags (tag INTEGER NOT NULL, row INTEGER NOT NULL, PRIMARY KEY (tag, row)) STRICT, WITHOUT ROWID;
`;

export const schema = logTables + localTables + indexTables;

export function tablesIn(sql: string): string[] {
	return Array.from(sql.matchAll(/CREATE TABLE (\w+)/g), ([, name]) => name as string);
}
