import type {ReactNode} from 'react';
import type {AnswerField} from '../hooks/use-answer-field.js';
import {useMeasure} from '../hooks/use-card-rows.js';
import {bold} from '../layout/line.js';
import {TextArea} from './text-area.js';

/** `usual` is the placeholder, unless the field has advice of its own. */
type Props = {field: AnswerField; usual?: string; shortcuts?: readonly string[]};

export function AnswerInput({field, usual = 'type your answer', shortcuts}: Props): ReactNode {
	return (
		<TextArea
			height={field.rows}
			shortcuts={shortcuts}
			label={[bold('❯ ', 'accent')]}
			draft={field.draft}
			width={useMeasure(field.card).textWidth}
			placeholder={field.advice ?? usual}
			onChange={field.change}
		/>
	);
}
