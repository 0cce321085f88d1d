/** An event's JSON is written by us, so this finds links far more cheaply than parsing it would. The quickest test comes first. */
export const isLink = `json GLOB '*link"*' AND instr(json, '"kind":"link"')`;

/**
 * The SQL that takes the database from each version to the next, starting from an empty one. Its version is the
 * number of steps that it has had. Add a step for every change, and never alter one that was released.
 */
export const migrations: readonly string[] = [
	`
	-- The truth. Rows are only ever added.
	CREATE TABLE events (seq INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, card TEXT, json TEXT NOT NULL) STRICT;
	CREATE INDEX events_by_card ON events (card);

	-- What this machine last saw.
	CREATE TABLE deck_files (path TEXT PRIMARY KEY, fingerprint TEXT NOT NULL, cards TEXT NOT NULL) STRICT;
	CREATE TABLE summaries (folder TEXT PRIMARY KEY, version TEXT NOT NULL, json TEXT NOT NULL) STRICT;
	CREATE TABLE sync_folders (
		path TEXT PRIMARY KEY, holds_through INTEGER NOT NULL DEFAULT 0, synced_at INTEGER, failure TEXT
	) STRICT;
	CREATE TABLE sync_files (
		folder TEXT NOT NULL, name TEXT NOT NULL, stamp TEXT NOT NULL, PRIMARY KEY (folder, name)
	) STRICT, WITHOUT ROWID;
	`,
	`
	-- Version 1 kept links in a table of its cache. The cache's tables are made by its rebuild, in card-cache.ts.
	DROP TABLE IF EXISTS links;
	CREATE INDEX links_by_other ON events (json ->> 'other') WHERE ${isLink};

	ALTER TABLE deck_files ADD COLUMN digest TEXT;
	CREATE TABLE sightings (
		root TEXT NOT NULL, card TEXT NOT NULL, path TEXT NOT NULL, stamp TEXT NOT NULL, PRIMARY KEY (root, card)
	) STRICT, WITHOUT ROWID;
	`,
];

/** Without any of these, the file is damaged. */
export const requiredTables = ['events', 'deck_files', 'sightings', 'summaries', 'sync_folders', 'sync_files'];
