/** A deck of `count` cards for each tag. A card asks `Acid 0?`, after the last name of its tag, and its answer is `a0`. */
export function lectures(count, tags = ['Step::Renal::Acid_base', 'Step::Renal::Diuretics', 'Step::Heart::Valves']) {
	const entry = (tag, number) => {
		const [name] = tag.split('::').at(-1).split('_');
		return `Q: ${name} ${number}?\nA: ${name[0].toLowerCase()}${number}\nTags: ${tag}\n`;
	};
	return tags.flatMap(tag => Array.from({length: count}, (_, number) => entry(tag, number))).join('\n');
}
