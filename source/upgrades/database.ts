import {indexTables, isLink, localTables} from '../progress/log/schema.js';

/** The SQL that takes progress.db from each version to the next. Before the schema changes, copy what a step takes from it. */
export const stepsByVersion: Readonly<Record<number, string>> = {
	1: `
		DROP TABLE IF EXISTS links;
		CREATE INDEX links_by_other ON events (json ->> 'other') WHERE ${isLink};
		ALTER TABLE deck_files ADD COLUMN digest TEXT;
	`,
	2: `
		${localTables}
		INSERT INTO local_facts SELECT folder, json FROM summaries
		WHERE folder IN ('exported', 'imported', 'awaits import', 'last fit', 'recovery')
			OR folder GLOB 'exported to *' OR folder GLOB 'choices for *' OR folder GLOB 'upgraded *';

		-- With no stamp, each deck is read again and compared with these cards.
		${indexTables}
		INSERT INTO decks (path, digest) SELECT path, digest FROM deck_files WHERE json_valid(cards);
		CREATE TEMP VIEW remembered AS
			SELECT decks.id AS deck, decks.path, value ->> 'id' AS card, value ->> 'start' AS start,
				value ->> 'question' AS question, value ->> 'answer' AS answer,
				decks.digest IS NOT NULL AND value ->> 'start' IS NULL AS is_removed
			FROM decks CROSS JOIN deck_files USING (path), json_each(cards);
		INSERT INTO deck_cards (deck, card, start, question, answer)
			SELECT deck, card, start, question, answer FROM remembered WHERE NOT is_removed;
		INSERT OR IGNORE INTO removed_cards (card, path, question, answer)
			SELECT card, path, question, answer FROM remembered WHERE is_removed;
		DROP VIEW remembered;

		DROP TABLE deck_files;
		DROP TABLE summaries;
		DROP TABLE IF EXISTS sightings;
		DROP TABLE IF EXISTS cards;
		DROP TABLE IF EXISTS histories;
	`,
};
