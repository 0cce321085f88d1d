import {structureToHtml} from '../content/html/structure.js';
import {mediaMarker, type Part, type PartOf, type Parts, partsOfKind} from '../content/parts.js';
import {hasSeveralGaps} from '../model/asking.js';
import type {Card} from '../model/card.js';
import type {Prompt} from '../model/game.js';
import {labelsOnPaper, rightOptionsOf} from '../model/options.js';
import {type Content, Html, html, sourceOf} from './html.js';
import {formulaHtml} from './maths.js';
import {pictureHtml} from './pictures.js';

const keyOf = (picture: PartOf<'picture'>, {file}: Card): string => `${file.path}\n${mediaMarker(picture)}`;

/** The texts of some questions as HTML. */
export class CardHtml {
	readonly #pictures = new Map<string, Html>();

	/** Reads their pictures, one at a time as each may be large. */
	static async of(prompts: readonly Prompt[]): Promise<CardHtml> {
		const writer = new CardHtml();
		for (const {card, options = []} of prompts) {
			const others = [...options, ...card.also, card.note ?? ''].map(text => card.partsOf(text));
			const texts = [card.front, card.back, ...others];
			for (const picture of partsOfKind(texts.flat(), 'picture')) {
				const key = keyOf(picture, card);
				if (!writer.#pictures.has(key)) writer.#pictures.set(key, await pictureHtml(picture, card.file));
			}
		}
		return writer;
	}

	question(card: Card): Html {
		return html`<div class="text" dir="auto">${this.#parts(card.front, card, false)}</div>`;
	}

	text(text: string, card: Card): Html {
		return html`<span class="text" dir="auto">${this.#parts(card.partsOf(text), card, false)}</span>`;
	}

	/** Where there are options, the right ones with their labels. */
	answer({card, options}: Prompt): Content {
		if (options) {
			const labels = labelsOnPaper(options);
			const right = options.flatMap((option, index) =>
				rightOptionsOf(card).includes(option) ? html`<div>${labels[index]}) ${this.text(option, card)}</div>` : [],
			);
			if (right.length > 0) return right;
		}
		const parts = hasSeveralGaps(card) ? card.front : card.back;
		return html`<span class="text" dir="auto">${this.#parts(parts, card, true)}</span>`;
	}

	/** Each after its label, and the `sign` for it. */
	options({card, options = []}: Prompt, sign: (option: string) => Content): Content {
		const labels = labelsOnPaper(options);
		return options.map(
			(option, index) =>
				html`<div class="option"><span>${sign(option)}</span><span>${labels[index]})</span>${this.text(option, card)}</div>`,
		);
	}

	#parts(parts: Parts, card: Card, fillsGaps: boolean): Content {
		return parts.map(part => this.#part(part, card, fillsGaps));
	}

	#part(part: Part, card: Card, fillsGaps: boolean): Content {
		const inner = (parts: Parts): Content => this.#parts(parts, card, fillsGaps);
		switch (part.kind) {
			case 'text':
				return part.text;
			case 'link':
				return inner(part.parts);
			case 'maths':
				return formulaHtml(part, fillsGaps);
			case 'gap':
				if (fillsGaps) return html`<u>${inner(part.parts)}</u>`;
				return html`<span class="blank"></span>${part.hint && html` <span class="aside">(${part.hint})</span>`}`;
			case 'picture':
				return this.#pictures.get(keyOf(part, card));
			case 'sound':
				return html`<span class="aside">[sound]</span>`;
			case 'speech':
				return part.text && html`<span class="aside">[spoken]</span>`;
			default:
				return new Html(structureToHtml(part, parts => sourceOf(inner(parts))));
		}
	}
}
