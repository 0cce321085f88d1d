// Schema 18 keeps note types, decks and presets as protobuf. Here they become the JSON of schema 11, which holds all the same.

import {type AnkiDeck, asLongId, type Model, type Preset} from '../../decks/anki-notes/schema.js';
import {Message} from './protobuf.js';

export type Row = {id: number; name: string; mod: number; config: unknown};

/** Keys that Anki itself doesn't know, such as those of add-ons. */
function otherKeysOf(message: Message): object {
	return message.has(255) ? JSON.parse(message.text(255) || '{}') : {};
}

const longIdOf = (message: Message, field: number): string | null =>
	message.has(field) ? asLongId(message.long(field)) : null;

function toField({name, config: bytes}: Row, ord: number): Model['flds'][number] {
	const config = new Message(bytes);
	const field = {
		name,
		ord,
		sticky: config.flag(1),
		rtl: config.flag(2),
		font: config.text(3),
		size: config.number(4),
		description: config.text(5),
		plainText: config.flag(6),
		collapsed: config.flag(7),
		excludeFromSearch: config.flag(8),
		id: longIdOf(config, 9),
		tag: config.numberIfSet(10),
		preventDeletion: config.flag(11),
	};
	return {...otherKeysOf(config), ...field};
}

function toTemplate({name, config: bytes}: Row, ord: number): Model['tmpls'][number] {
	const config = new Message(bytes);
	const template = {
		name,
		ord,
		qfmt: config.text(1),
		afmt: config.text(2),
		bqfmt: config.text(3),
		bafmt: config.text(4),
		did: config.number(5) || null,
		bfont: config.text(6),
		bsize: config.number(7),
		id: longIdOf(config, 8),
	};
	return {...otherKeysOf(config), ...template};
}

export function toModel({id, name, mod, config: bytes}: Row, fields: readonly Row[], templates: readonly Row[]): Model {
	const config = new Message(bytes);
	const model = {
		id,
		name,
		mod,
		usn: 0,
		type: config.number(1),
		sortf: config.number(2),
		css: config.text(3),
		did: config.number(4) || null,
		latexPre: config.text(5),
		latexPost: config.text(6),
		latexsvg: config.flag(7),
		req: config
			.messages(8)
			.map(needs => [needs.number(1), ['none', 'any', 'all'][needs.number(2)], needs.smallNumbers(3)]),
		originalStockKind: config.number(9),
		originalId: config.numberIfSet(10) ?? undefined,
		flds: fields.map(toField),
		tmpls: templates.map(toTemplate),
	};
	return {...otherKeysOf(config), ...model};
}

function normalDeckKeys(deck: Message): object {
	const limitToday = (field: number): object | null =>
		deck.has(field) ? {limit: deck.message(field).number(1), today: deck.message(field).number(2)} : null;
	return {
		dyn: 0,
		conf: deck.number(1) || 1,
		extendNew: deck.number(2),
		extendRev: deck.number(3),
		desc: deck.text(4),
		md: deck.flag(5),
		reviewLimit: deck.numberIfSet(6),
		newLimit: deck.numberIfSet(7),
		reviewLimitToday: limitToday(8),
		newLimitToday: limitToday(9),
		desiredRetention: deck.has(10) ? Math.round(deck.float(10) * 100) : null,
	};
}

function filteredDeckKeys(deck: Message): object {
	return {
		dyn: 1,
		desc: '',
		resched: deck.flag(1),
		terms: deck.messages(2).map(term => [term.text(1), term.number(2), term.number(3)]),
		separate: true,
		delays: deck.has(3) ? deck.floats(3) : null,
		previewDelay: deck.number(4),
		previewHardSecs: deck.number(5),
		previewGoodSecs: deck.number(6),
		previewAgainSecs: deck.number(7),
	};
}

export function toDeck({id, name, mod, config, kind: kindBytes}: Row & {kind: unknown}): AnkiDeck {
	const common = new Message(config);
	const kind = new Message(kindBytes);
	const today = (field: number): number[] => [common.number(3), common.number(field)];
	const deck = {
		id,
		name: String(name).replaceAll('\x1f', '::'),
		mod,
		usn: 0,
		collapsed: common.flag(1),
		browserCollapsed: common.flag(2),
		newToday: today(4),
		revToday: today(5),
		lrnToday: today(6),
		timeToday: today(7),
	};
	return {
		...otherKeysOf(common),
		...deck,
		...(kind.has(2) ? filteredDeckKeys(kind.message(2)) : normalDeckKeys(kind.message(1))),
	};
}

export function toPreset({id, name, mod, config: bytes}: Row): Preset {
	const config = new Message(bytes);
	const other: Partial<Record<'new' | 'rev' | 'lapse', object>> = otherKeysOf(config);
	const preset = {
		id,
		name,
		mod,
		usn: 0,
		dyn: false,
		new: {
			...other.new,
			delays: config.floats(1),
			perDay: config.number(9),
			initialFactor: Math.round(config.float(11) * 1000),
			ints: [config.number(18), config.number(19), 0],
			// The two schemas number these the other way round.
			order: 1 - config.number(20),
			bury: config.flag(27),
		},
		rev: {
			...other.rev,
			perDay: config.number(10),
			ease4: config.float(12),
			hardFactor: config.float(13),
			ivlFct: config.float(15),
			maxIvl: config.number(16),
			bury: config.flag(28),
		},
		lapse: {
			...other.lapse,
			delays: config.floats(2),
			mult: config.float(14),
			minInt: config.number(17),
			leechAction: config.number(21),
			leechFails: config.number(22),
		},
		fsrsWeights: config.floats(3),
		easyDaysPercentages: config.floats(4),
		fsrsParams5: config.floats(5),
		fsrsParams6: config.floats(6),
		autoplay: !config.flag(23),
		maxTaken: config.number(24),
		timer: config.number(25),
		replayq: !config.flag(26),
		buryInterdayLearning: config.flag(29),
		newMix: config.number(30),
		interdayLearningMix: config.number(31),
		newSortOrder: config.number(32),
		reviewOrder: config.number(33),
		newGatherPriority: config.number(34),
		newPerDayMinimum: config.number(35),
		questionAction: config.number(36),
		desiredRetention: config.float(37),
		stopTimerOnAnswer: config.flag(38),
		sm2Retention: config.float(40),
		secondsToShowQuestion: config.float(41),
		secondsToShowAnswer: config.float(42),
		answerAction: config.number(43),
		waitForAudio: config.flag(44),
		weightSearch: config.text(45),
		ignoreRevlogsBeforeDate: config.text(46),
	};
	return {...other, ...preset};
}
