import {type ReactNode, useState} from 'react';
import type {Completer} from '../../search/complete.js';
import {Lines} from '../components/lines.js';
import {TextField} from '../components/text-field.js';
import {type Binding, bind} from '../keymap.js';
import {accent, bold, fit} from '../layout/line.js';
import {labelled} from '../layout/wrap.js';
import {draftOf, draftText} from '../line-editing.js';
import {useBodySize} from './use-body-size.js';
import {useCompletion} from './use-completion.js';
import type {Cursor} from './use-cursor.js';

type Search = {
	query: string;
	start(): void;
	/** False when there is nothing to clear. */
	clear: (() => void) | false;
	/** The keys that stand in for the screen's own while the learner types. */
	typingKeys(cursor: Cursor): Binding[] | undefined;
	/** For the status line, with what is wrong with the query above it. */
	field(cursor: Cursor, width: number, mistake?: string): ReactNode;
};

/** Search as you type, after `/`. */
export function useSearch(
	placeholder: string,
	{first, completer}: {first?: string; completer?: Completer} = {},
): Search {
	const {height} = useBodySize();
	const [draft, setDraft] = useState(draftOf(first));
	const [isTyping, setIsTyping] = useState(false);
	const query = draftText(draft);
	const {complete, offers} = useCompletion(query, text => setDraft(draftOf(text)), isTyping ? completer : undefined);
	const clear = (): void => {
		setDraft(draftOf());
		setIsTyping(false);
	};
	return {
		query,
		start: () => setIsTyping(true),
		clear: query !== '' && clear,
		typingKeys: ({move}) =>
			isTyping ? bind('Filter and search', {move, complete, done: () => setIsTyping(false), clear}) : undefined,
		field({moveTo}, width, mistake) {
			if (!isTyping && query === '') return undefined;
			const onChange = (next: typeof draft): void => {
				setDraft(next);
				if (draftText(next) !== query) moveTo(0);
			};
			const explanation = mistake && !complete ? labelled([bold('!', 'bad')], [mistake], width, 2).slice(0, 3) : [];
			return (
				<>
					{offers(width, Math.min(5, height >> 2))}
					<Lines lines={explanation.map(line => fit(line, width))} width={width} />
					{isTyping ? (
						<TextField
							label={[accent('/ ')]}
							draft={draft}
							width={width}
							placeholder={placeholder}
							onChange={onChange}
						/>
					) : (
						<Lines lines={[[accent('/ '), query]]} width={width} />
					)}
				</>
			);
		},
	};
}
