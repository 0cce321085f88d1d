// kitty's graphics protocol.

import {lazy} from '../../../support/collections.js';
import {drawBlocks} from './blocks.js';
import {asPng, type Encoder} from './drawing.js';

const chunkLength = 4096;
const placeholder = '\u{10eeee}';

/** The marks by which the protocol numbers rows, from the first. */
const rowMarks = lazy(() =>
	`305 30d-30e 310 312 33d-33f 346 34a-34c 350-352 357 35b 363-36f 483-487 592-595 597-599 59c-5a1 5a8-5a9 5ab-5ac 5af 5c4
	610-617 657-65b 65d-65e 6d6-6dc 6df-6e2 6e4 6e7-6e8 6eb-6ec 730 732-733 735-736 73a 73d 73f-741 743 745 747 749-74a`
		.split(/\s+/)
		.flatMap(range => {
			const [first = 0, last = first] = range.split('-').map(hex => Number.parseInt(hex, 16));
			return Array.from({length: last - first + 1}, (_, index) => String.fromCharCode(first + index));
		}),
);

const command = (keys: string, data = ''): string => `\x1b_G${keys},q=2${data && `;${data}`}\x1b\\`;

function transmission(keys: string, data: string): string[] {
	return Array.from({length: Math.ceil(data.length / chunkLength)}, (_, index) => {
		const end = (index + 1) * chunkLength;
		return command(
			`${index === 0 ? `${keys},f=100,` : ''}m=${Number(end < data.length)}`,
			data.slice(end - chunkLength, end),
		);
	});
}

/** The picture is sent once, and shows wherever its placeholder cells are written. So it also works inside tmux. */
export function kittyPlaceholders(wrap: (code: string) => string = String): Encoder {
	return async (picture, frame, id) => {
		const {columns, rows} = frame;
		const rowOf = (row: number): string =>
			`\x1b[38;5;${id}m${placeholder}${rowMarks()[row]}${rowMarks()[0]}${placeholder.repeat(columns - 1)}\x1b[0m`;
		return {
			rows: Array.from({length: rows}, (_, row) => rowOf(row)),
			load: transmission(`a=T,U=1,i=${id},c=${columns},r=${rows}`, await asPng(picture, frame))
				.map(wrap)
				.join(''),
			unload: wrap(command(`a=d,d=I,i=${id}`)),
		};
	};
}

/** For terminals that speak the protocol and know no placeholders. */
export const kittyDirect: Encoder = async (picture, frame, id) => ({
	...(await drawBlocks(picture, frame)),
	whole: transmission(`a=T,i=${id},p=1,C=1`, await asPng(picture, frame)).join(''),
	erase: command(`a=d,d=I,i=${id}`),
});
