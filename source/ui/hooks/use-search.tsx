import {type ReactNode, useState} from 'react';
import {Lines} from '../components/lines.js';
import {TextField} from '../components/text-field.js';
import {type Binding, bind} from '../keymap.js';
import {accent} from '../layout/line.js';
import {draftOf, draftText} from '../line-editing.js';
import type {Cursor} from './use-cursor.js';

type Search = {
	query: string;
	start(): void;
	/** False when there is nothing to clear. */
	clear: (() => void) | false;
	/** The keys that stand in for the screen's own while the learner types. */
	typingKeys(cursor: Cursor): Binding[] | undefined;
	/** For the status line. */
	field(cursor: Cursor, width: number): ReactNode;
};

/** Search as you type, after `/`. */
export function useSearch(placeholder: string): Search {
	const [draft, setDraft] = useState(draftOf());
	const [isTyping, setIsTyping] = useState(false);
	const query = draftText(draft);
	const clear = (): void => {
		setDraft(draftOf());
		setIsTyping(false);
	};
	return {
		query,
		start: () => setIsTyping(true),
		clear: query !== '' && clear,
		typingKeys: ({move}) =>
			isTyping ? bind('Filter and search', {move, done: () => setIsTyping(false), clear}) : undefined,
		field({moveTo}, width) {
			if (!isTyping) return query === '' ? undefined : <Lines lines={[[accent('/ '), query]]} width={width} />;
			const onChange = (next: typeof draft): void => {
				setDraft(next);
				if (draftText(next) !== query) moveTo(0);
			};
			return (
				<TextField label={[accent('/ ')]} draft={draft} width={width} placeholder={placeholder} onChange={onChange} />
			);
		},
	};
}
