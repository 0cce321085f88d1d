import type {PartOf, Parts} from '../parts.js';

const tags = {bold: 'b', italic: 'i', quote: 'blockquote'};

/** The parts that only style or arrange others. They are the same in an Anki field and on a printed page. */
export function structureToHtml(
	part: PartOf<'bold' | 'italic' | 'quote' | 'code' | 'list' | 'table'>,
	inner: (parts: Parts) => string,
): string {
	switch (part.kind) {
		case 'code':
			return part.isBlock
				? `<pre style="text-align: left"><code>${inner(part.parts)}</code></pre>`
				: `<code>${inner(part.parts)}</code>`;
		case 'list': {
			const start = Number.parseInt(part.items[0]?.marker ?? '', 10);
			const items = part.items.map(item => `<li>${inner(item.parts)}</li>`).join('');
			return Number.isNaN(start) ? `<ul>${items}</ul>` : `<ol start="${start}">${items}</ol>`;
		}
		case 'table': {
			const rows = part.rows.map(
				(cells, y) =>
					`<tr>${cells.map(cell => (y === 0 ? `<th>${inner(cell)}</th>` : `<td>${inner(cell)}</td>`)).join('')}</tr>`,
			);
			return `<table>${rows.join('')}</table>`;
		}
		default:
			return `<${tags[part.kind]}>${inner(part.parts)}</${tags[part.kind]}>`;
	}
}
